"""What the table adds for a fight with a giant. These rules are our own."""
