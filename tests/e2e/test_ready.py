"""Ready and Suggest orders, pressed without a close look."""

from tests.e2e.harness import labels_of


async def test_warnings_come_with_a_remedy_only_while_there_is_time(world):
    await world.begin()
    warned = await world.alice("ready")
    assert "list of orders is empty" in warned and "so you will get currency. Try:" in warned
    await world.alice.click(warned, "🔧")
    assert world.seat("Rome").orders == ["start philosophy"]

    closed = await world.bob.click(world.last("begins"), "Ready")
    assert "turn 1 is closed" in closed and "can no longer be mended" in closed
    assert "so you will get currency." in closed and "Try:" not in closed
    assert not labels_of(closed.message)


async def test_suggestions_do_not_accept_a_declined_offer(world):
    alice, bob = world.alice, world.bob
    await world.begin(preset="balanced", computers=2)
    await world.finish_turn()
    suggested = await bob.click(await bob("orders"), "Suggest orders")
    assert "treaty Rome trade" in world.seat("Gaul").orders
    await bob.click(suggested, "Undo")
    await alice.click(await alice("order", text="treaty Gaul trade"), "Show Gaul")
    await bob.click(await bob.click(await bob("orders"), "Decline"), "Suggest orders")
    assert "treaty Rome trade" not in world.seat("Gaul").orders
