import pygame

from game.ui.kit.render.sprite_cache import SpriteCache
from game.ui.kit.render.sprites import Sprite


def a_sprite():
    return Sprite(pygame.Surface((10, 10)), 0, 0)


def test_the_least_recently_used_sprite_goes_first():
    cache = SpriteCache(200)
    first, second = cache.get(1, a_sprite), cache.get(2, a_sprite)

    assert cache.get(1, a_sprite) is first
    cache.get(3, a_sprite)

    assert cache.get(1, a_sprite) is first
    assert cache.get(2, a_sprite) is not second


def test_fleeting_sprites_push_out_no_others():
    cache = SpriteCache(1000)
    kept = cache.get("table", a_sprite)

    for angle in range(50):
        cache.fleeting.get(angle, a_sprite)

    assert cache.get("table", a_sprite) is kept


def test_sprites_last_from_scene_to_scene(visitor):
    sky = visitor.stage.frame.blits[0].source

    visitor.click("play/grumblestone")

    assert visitor.stage.frame.blits[0].source is sky
