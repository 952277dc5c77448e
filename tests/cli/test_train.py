import csv
import json
import shutil
import subprocess
import sys
from pathlib import Path

import numpy as np
import pytest

from citywright.bots.kernel.weights import read_weights
from citywright.bots.networks import all_networks
from tests.bots.outside_bots import wait_until

TRAIN = ("train", "akropolis-solo", "--games", "2025", "--seed", "3")


def arrays(folder):
    with np.load(Path(folder) / "akropolis-solo.npz") as file:
        return {name: file[name].tobytes() for name in file}


def test_a_run_on_a_pool_killed_and_resumed_gives_the_weights_of_a_straight_one(run):
    straight = json.loads(run(*TRAIN, "--folder", "straight", "--json").out)
    assert [point["games"] for point in straight["curve"]] == [1000, 2000, 2025]
    assert straight["curve"][-1]["error"] < straight["curve"][0]["error"]

    command = [sys.executable, "-m", "citywright", *TRAIN, "--folder", "cut", "--jobs", "2"]
    with subprocess.Popen(command, stderr=subprocess.DEVNULL) as process:
        try:
            wait_until(lambda: Path("cut/curve.csv").exists() or process.poll() is not None)
        finally:
            process.kill()
    assert arrays("cut") != arrays("straight")
    resumed = run(*TRAIN, "--folder", "cut")
    assert "of 2,025 games done" in resumed.err
    assert arrays("cut") == arrays("straight")

    curve = list(csv.DictReader(Path("cut/curve.csv").read_text().splitlines()))
    assert [float(row["score"]) for row in curve] == [p["score"] for p in straight["curve"]]
    assert f"2,025  {float(curve[-1]['error']):6.1f}" in resumed.out
    refused = run("train", "akropolis-solo", "--folder", "cut")
    assert refused.status == 2
    assert "akropolis-solo for 2025 games with seed 3" in refused.err


def test_a_run_that_the_first_release_began_goes_on(run):
    shutil.copytree(Path(__file__).parents[1] / "samples" / "training-1", "old")
    before = read_weights(Path("old/akropolis-duel.npz"))
    done = json.loads(
        run("train", "akropolis-duel", "--games", "10", "--folder", "old", "--json").out
    )
    assert [point["games"] for point in done["curve"]] == [2, 10]
    after = read_weights(Path("old/akropolis-duel.npz"))
    assert 0 < np.abs(after["first"] - before["first"]).max() < 0.01
    assert after.keys() - before.keys() == {"patterns", "first_patterns", "policy"}


def test_without_a_course_it_lists_them(run):
    listed, as_json = run("train"), json.loads(run("train", "--json").out)
    assert (listed.status, listed.err) == (0, "")
    assert all_networks().keys() <= set(listed.out.split())
    assert {"course": "rivermount", "games": all_networks()["rivermount"].games} in as_json


@pytest.mark.parametrize(
    ("arguments", "cause"),
    [
        ("chess", "Choose from akropolis-"),
        ("akropolis-solo --games 0", "--games"),
        ("akropolis-solo --seed -1", "--seed"),
        ("akropolis-solo --folder opening.txt", "needs a folder"),
    ],
)
def test_bad_input_gets_a_sentence(run, opening, arguments, cause):
    result = run("train", *arguments.split())
    assert (result.status, result.out, result.err.count("\n")) == (2, "", 1)
    assert cause in result.err


@pytest.mark.parametrize(
    ("name", "cause"), [("curve.csv", "would overwrite"), ("checkpoint.pt", "not a checkpoint")]
)
def test_a_folder_with_other_work_is_left_alone(run, name, cause):
    Path("mine").mkdir()
    Path("mine", name).write_text("mine")
    assert cause in run(*TRAIN, "--folder", "mine").err
    assert [path.read_text() for path in Path("mine").iterdir()] == ["mine"]


def test_without_pytorch_it_says_what_to_install(run, monkeypatch):
    monkeypatch.setitem(sys.modules, "torch", None)
    assert "pip install '.[train]'" in run("train", "akropolis-solo").err
