"""The dialogs of Gruble's set-up."""
