"""The mistake that each wrong answer in the gallery makes, by its file's stem."""

# Every other stem is the id itself, with _ for -.
IDS = {
    "bishops/greedy": "never-taken-back",
    "bishops/not_restored": "never-taken-back",
    "colorblind/red_joins_green_one_way": "one-way",
    "crane/sweeps_to_the_far_end": "sweeps-whole-row",
    "crane/white_always_left": "one-side",
    "fire-escape/only_one_fire": "one-fire",
    "fire/never_burns_is_zero": "never-burns",
    "fire/person_moves_first": "tie-survived",
    "fire/queue_left_over": "carried-over",
    "forklift/corner_contact": "diagonals",
    "forklift/follows_one_branch": "one-branch",
    "laser/stops_at_lit_cells": "equal-arrivals-lost",
    "laser/width_and_height_swapped": "sides-swapped",
    "maze/one_is_the_wall": "colours-swapped",
    "maze/plain_breadth_first": "first-arrival",
    "maze/stops_at_first_sight": "right-and-down",
    "median/negatives": "sign-lost",
    "prime-path/marks_not_cleared": "carried-over",
    "prime-path/sieve_stops_short": "composite-passes",
    "robots/axes_swapped": "sides-swapped",
    "robots/north_is_down": "directions-mixed",
    "snakes/forward_dp": "never-back",
    "snakes/optional_ladder": "optional-jump",
    "snakes/visited_blocks_snake": "visited-blocks-jump",
    "string-swap/writer_not_flushed": "no-output",
    "sushi/whole_belt_is_empty": "whole-belt",
    "wall-break/one_layer_short": "one-break-short",
    "wall-regions/equal_sizes_counted_once": "equal-sizes",
    "wall-regions/zero_wall_taken_as_open": "zero-wall-opens",
}


def made_by(path):
    stem = path.stem.removeprefix("WA_")
    return [IDS.get(f"{path.parent.name}/{stem}", stem.replace("_", "-"))]


def named_in(report):
    return [report[key]["id"] for key in ("mistake", "second_mistake") if report.get(key)]
