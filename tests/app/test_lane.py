import asyncio
import threading

from tallygram.app.lane import Lane, explanation
from tallygram.errors import InputError


async def finished(lane):
    while lane.is_busy:
        await asyncio.sleep(0.001)


async def test_only_the_latest_result_lands_and_the_jobs_between_never_start():
    landed, started, gate = [], [], threading.Event()

    def work(number):
        started.append(number)
        gate.wait()
        return number

    lane = Lane(explanation, landed.append)
    for number in range(5):
        lane.run(work, number, then=landed.append)
    gate.set()
    await finished(lane)
    assert (started, landed) == ([0, 4], [4])


async def test_stale_work_is_stopped_at_its_next_report_of_progress():
    landed = []
    lane = Lane(explanation, landed.append)

    def endless():
        while True:
            lane.progress("Counting", 0.5)

    lane.run(endless, then=landed.append)
    lane.run(str.upper, "done", then=landed.append)
    await finished(lane)
    assert landed == ["DONE"]


async def test_asking_for_the_same_work_again_does_nothing():
    landed = []
    lane = Lane(explanation, landed.append)
    for _ in range(2):
        lane.run(str.upper, "once", then=landed.append)
        await finished(lane)
    assert landed == ["ONCE"]


async def test_errors_become_messages_and_the_lane_carries_on():
    def fail(error):
        raise error

    said = []
    lane = Lane(explanation, said.append)
    for error in (InputError("No words."), KeyError("tea"), SystemExit("a panic")):
        lane.run(fail, error, then=said.append)
        await finished(lane)
    assert said[0] == "No words."
    assert "fault in tallygram (KeyError: 'tea')" in said[1]
    assert "a panic" in said[2]
