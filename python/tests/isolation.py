"""Runs a check in an interpreter of its own, so that a crash or a hang fails only its test."""

import multiprocessing

PATIENCE_SECONDS = 120


def run_alone(check, *arguments):
    process = multiprocessing.get_context("spawn").Process(target=check, args=arguments)
    process.start()
    process.join(PATIENCE_SECONDS)
    exit_code = process.exitcode
    process.kill()
    assert exit_code == 0, "it hung" if exit_code is None else f"it ended with {exit_code}"
