"""Runs scoundrels-sim's match, balance, bench, tune and pipe. The argument is the program."""

import json
import re
import subprocess
import sys
import tempfile
import unittest
from pathlib import Path
from typing import Any

ROOT = Path(__file__).parents[2]


def run(line: str, stdin: bytes = b"") -> "subprocess.CompletedProcess[bytes]":
    return subprocess.run([sys.argv[1], *line.split()], input=stdin, capture_output=True)


def report(line: str) -> Any:
    result = run(line)
    result.check_returncode()
    return json.loads(result.stdout)


class Rivals(unittest.TestCase):
    def test_knowing_a_broad_tell_wins_more_and_changes_nothing_against_a_level(self) -> None:
        def wins(players: str) -> Any:
            return report(f"match --players {players} --games 200")["wins"][0]

        self.assertGreater(wins("knows-tells,pip"), wins("normal,pip") + 10)
        self.assertEqual(wins("knows-tells,easy"), wins("normal,easy"))

    def test_the_notebook_finds_a_tell_and_a_habit_in_each_rival_and_none_in_a_bot(self) -> None:
        for level, names in [("normal", "magpie deacon moneybags widow quill"),
                             ("tough", "pip showman lucky professor agent duchess")]:
            for name in names.split():
                rival = report(f"rivals {name} --level {level} --games 150")["rivals"][0]
                remarks = set(rival["habits"]["remarks"])
                self.assertIn("tell", remarks, name)
                self.assertEqual("fake" in remarks, name == "duchess")
                self.assertTrue(remarks - {"tell", "fake"}, name)
                self.assertEqual(rival["plain_habits"]["remarks"], [])

    def test_the_report_shows_each_rival_beside_a_plain_bot(self) -> None:
        rivals = {each["id"]: each for each in report("rivals --games 8 --level normal")["rivals"]}
        self.assertGreaterEqual(len(rivals), 9)
        for name, habit in ("widow", "doubts"), ("lucky", "bluffs"):
            self.assertGreater(rivals[name]["habits"][habit], rivals[name]["plain_habits"][habit])
        self.assertEqual(report("rivals widow --games 8")["rivals"], [rivals["widow"]])
        self.assertIn(b'there is no rival "nobody"', run("rivals nobody").stderr)


class Variants(unittest.TestCase):
    def test_cards_lists_the_rules_of_those_asked_for(self) -> None:
        lines = run("cards --variants Talents,headlines --lang zh").stdout.splitlines()
        rules = {rule["id"]: rule for rule in map(json.loads, lines)}
        self.assertEqual({rule["variant"] for rule in rules.values()}, {"talents", "headlines"})
        self.assertEqual(rules["jail-key-lost"]["text"], "保释分文不取。")
        self.assertEqual(rules["snake-oil"]["leader"], "vesper")

    def test_balance_counts_every_rule_in_every_game(self) -> None:
        size = report("balance --variants talents,trick-safes,headlines --games 50 --days 3 "
                      "--players normal,normal")["sizes"][0]
        for section, each_game in ("talents", 2), ("sheets", 6), ("headlines", 3):
            self.assertEqual(sum(rule["games"] for rule in size[section].values()), 50 * each_game)

    def test_the_pipe_asks_for_a_talent_and_shows_only_what_is_public(self) -> None:
        lines = run("pipe --players pipe,pipe --variants talents,trick-safes,headlines").stdout
        turn = json.loads(lines.splitlines()[1])
        view = turn["view"]
        self.assertEqual([move["target"] for move in turn["moves"]], [0, 1])
        self.assertEqual((view["phase"], len(view["talents_offered"])), ("talents", 2))
        self.assertEqual(len(view["sheets"]), 6)
        self.assertEqual({safe["sheet"] for safe in view["safes"]}, {None})
        self.assertNotIn(None, (view["headline"], view["next_headline"]))


class Trail(unittest.TestCase):
    def test_both_levels_play_and_a_saved_star_verifies(self) -> None:
        with tempfile.TemporaryDirectory() as folder:
            line = f"trail --stop sixth-slot --games 8 --iterations 20 --save {folder}"
            stop = report(line)["stops"][0]
            self.assertEqual(report(line + " --threads 1")["stops"], [stop])
            self.assertGreater(min(stop["normal"][0], stop["hard"][0]), 0)
            saved = report(f"verify {folder}/sixth-slot-1.json")
            self.assertEqual((saved["stop"], saved["winner"], saved["stars"][0]),
                             ("sixth-slot", 0, True))

    def test_the_player_pursues_the_feat_that_it_is_given(self) -> None:
        line = "trail --stop heavy-pockets --level normal --games 6"
        self.assertGreater(report(line + " --star 3")["stops"][0]["normal"][2],
                           report(line)["stops"][0]["normal"][2])

    def test_mistakes_are_named(self) -> None:
        for line, cause in [("--stop nowhere", b'no stop "nowhere"'),
                            ("--stop nowhere.json", b"nowhere.json"),
                            ("--level pip", b"--level must be"),
                            ("--star 4", b"--star must be"),
                            ("--save /nowhere", b"/nowhere")]:
            result = run("trail " + line)
            self.assertEqual((result.returncode, result.stdout), (2, b""))
            self.assertIn(cause, result.stderr)


class Solve(unittest.TestCase):
    def test_the_printed_line_steals_the_prize(self) -> None:
        stop = report("solve --stop heist-pantry")["stops"][0]
        self.assertTrue(stop["proved"])
        self.assertEqual(stop["ideas"][0][:3], [{"kind": "plan", "seat": 0, "card": 5, "slot": 5},
                                                {"kind": "use_leader", "seat": 0},
                                                {"kind": "pick", "seat": 0, "target": 2}])

    def test_a_saved_solution_earns_its_feat_against_the_real_rival(self) -> None:
        with tempfile.TemporaryDirectory() as folder:
            stop = report(f"solve --stop heist-bank --star 2 --save {folder}")["stops"][0]
            self.assertEqual([each["stars"] for each in stop["saved"]], [[1, 2]])
            self.assertEqual(report(f"verify {folder}/heist-bank-2.json")["stars"],
                             [True, True, False])

    def test_a_gamble_is_not_proved(self) -> None:
        stop = report("solve --stop heist-pantry --star 3")["stops"][0]
        self.assertEqual((stop["proved"], stop["winning"], stop["ideas"]), (False, 0, []))

    def test_a_whole_game_is_refused(self) -> None:
        result = run("solve --stop long-count")
        self.assertEqual((result.returncode, result.stdout), (2, b""))
        self.assertIn(b"long-count: too large to solve: 24 turns are left", result.stderr)


class Match(unittest.TestCase):
    def test_each_level_beats_a_lower_one(self) -> None:
        """The levels that search need more time than a test has to beat the very next."""
        for players, games in [("easy,random", 60), ("normal,easy", 200), ("tough,normal", 200),
                               ("hard,normal", 60), ("master,normal", 60)]:
            result = report(f"match --players {players} --games {games} --iterations 400")
            self.assertGreater(result["wins"][0], games / 2, players)

    def test_bluffs_and_doubts_are_counted_for_each_player(self) -> None:
        result = report("match --players always-bluffs,always-doubts --games 40")
        self.assertGreater(result["bluff_rates"][0], 0.95)
        self.assertGreater(result["doubts_right"][1], 0.95)
        self.assertLess(max(result["bluff_rates"][1], result["doubts_right"][0]), 0.6)

    def test_wins_follow_the_order_of_players_whatever_the_seats(self) -> None:
        result = report("match --players random,normal,random --games 30")
        self.assertEqual(result["wins"], [0, 30, 0])

    def test_intervals_are_wilson_s(self) -> None:
        result = report("match --players normal,random --games 10")
        self.assertEqual(result["intervals"], [[0.7225, 1.0], [0.0, 0.2775]])

    def test_threads_do_not_change_the_result(self) -> None:
        line = "match --players normal,never-bluffs,easy --games 50 --threads"
        self.assertEqual(report(f"{line} 1"), report(f"{line} 3"))

    def test_progress_goes_to_stderr(self) -> None:
        self.assertRegex(run("match --players easy,easy --games 4").stderr, rb"\[#+\] 100%\n$")

    def test_bad_options_get_one_clear_line_and_status_2(self) -> None:
        for line, cause in [
            ("match --players easy,easy", "needs --games"),
            ("match --players easy,easy --games 0", "--games must be"),
            ("match --players easy,easy --games 99999999999", "--games must be"),
            ("match --players easy,pipe --games 1", '"pipe"'),
            ("play --players easy,never-hires", '"never-hires"'),
            ("play --players easy,easy --variants talents,", "--variants must be some of"),
            ("bench --threads -1", "--threads must be"),
            ("pipe --iterations many", "--iterations must be"),
        ]:
            result = run(line)
            self.assertEqual((result.returncode, result.stdout), (2, b""))
            self.assertRegex(result.stderr.decode(), f"^[^\n]*{cause}[^\n]*\n$")


class Exploiters(unittest.TestCase):
    def test_each_finds_a_habit_that_is_there_to_find(self) -> None:
        """Quill is the rival whose marks are lies."""
        for rival, habit, games in [("quill", "marks", 4000), ("always-doubts", "doubts", 1000),
                                    ("always-bluffs", "bluffs", 1000)]:
            result = report(f"match --players normal,{rival} --games {games} --exploit")
            found = {each["habit"]: each for each in result["exploiters"]}[habit]
            self.assertGreater(found["points"], found["give_or_take"], rival)

    def test_the_true_marks_of_a_beginner_are_learnt(self) -> None:
        habits = report("match --players normal,easy --games 2 --exploit")["habits"]
        held = {each["mark"]: each["held"] for each in habits["marks"]["estate"]}
        self.assertEqual([round(held[mark]) for mark in (2, 4, 6)], [2, 4, 6])

    def test_a_mark_of_normal_s_cannot_be_read_backwards(self) -> None:
        habits = report("match --players normal,normal --games 2 --exploit")["habits"]
        held = {each["mark"]: each["held"] for each in habits["marks"]["laboratory"]}
        self.assertLess(max(held[2], held[4]), min(held[8], held[10]))
        self.assertLess(max(habits["first_day_doubts"]), 0.9)

    def test_they_need_normal_to_stand_in_for(self) -> None:
        result = run("match --players easy,normal --games 2 --exploit")
        self.assertEqual((result.returncode, result.stdout), (2, b""))
        self.assertIn(b"--exploit needs normal", result.stderr)


class Training(unittest.TestCase):
    def test_it_learns_and_the_threads_change_no_weight(self) -> None:
        with tempfile.TemporaryDirectory() as folder:
            logs = [run(f"train --games 960 --threads {threads} --save {folder}/{threads}").stderr
                    for threads in (1, 2)]
            weights = [Path(folder, name).read_bytes() for name in "12"]
        errors = [float(error) for error in re.findall(rb"out by ([.0-9]+)", logs[0])]
        self.assertLess(sum(errors[-5:]), sum(errors[:5]))
        self.assertEqual(weights[0], weights[1])
        shipped = ROOT / "engine/bots/instinct/network.bin"
        self.assertEqual(len(weights[0]), shipped.stat().st_size)

    def test_a_path_that_cannot_be_written_is_found_before_the_work(self) -> None:
        result = run("train --games 1000000 --save /nowhere/network.bin")
        self.assertEqual((result.returncode, result.stdout), (2, b""))
        self.assertIn(b"/nowhere/network.bin", result.stderr)


class Measures(unittest.TestCase):
    def test_balance_covers_every_size_and_every_card(self) -> None:
        result = report("balance --games 30")
        self.assertEqual([(size["players"], size["days"]) for size in result["sizes"]],
                         [(players, days) for players in (2, 3, 4) for days in (2, 3)])
        for size in result["sizes"]:
            self.assertAlmostEqual(sum(size["seat_win_rates"]), 1, places=2)
            self.assertAlmostEqual(sum(size["slot_shares"]), 1, places=2)
            self.assertAlmostEqual(sum(size["scout_shares"].values()), 1, places=2)
            self.assertAlmostEqual(sum(size["steal_shares"].values()), 1, places=2)
            shares = {line: size["margin"][line]["share"]
                      for line in ("safes", "marks", "reputation", "icons", "safes_and_marks")}
            self.assertAlmostEqual(shares.pop("safes_and_marks"),
                                   shares["safes"] + shares["marks"], places=2)
            self.assertAlmostEqual(sum(shares.values()), 1, places=2)
            self.assertTrue(0 < size["games_with_bribe"] <= size["sheriff_per_game"]["bribe"])
        self.assertEqual((len(result["traits"]), len(result["jobs"])), (50, 60))

    def test_balance_finds_a_broken_card_and_a_useless_one(self) -> None:
        deck = json.loads((ROOT / "engine" / "cards" / "deck.json").read_text(encoding="utf-8"))
        broken, useless = deck["jobs"][:2]
        broken.update(cost=0, effect=[{"do": "tech", "amount": 9}])
        useless.update(cost=4, effect=[{"do": "disgrace", "amount": 1}])
        with tempfile.NamedTemporaryFile("w", suffix=".json") as file:
            json.dump(deck, file)
            file.flush()
            jobs = report(f"balance --players normal,normal --days 2 --games 400 "
                          f"--cards {file.name}")["jobs"]
        self.assertGreater(jobs[broken["id"]]["hire_rate"], 0.85)
        self.assertGreater(jobs[broken["id"]]["forced"]["points"], 20)
        self.assertLess(jobs[useless["id"]]["hire_rate"], 0.15)
        self.assertEqual(jobs[useless["id"]]["fires_per_hire"], 0)

    def test_bench_plays_the_same_whole_games_every_time(self) -> None:
        first, second = (report(f"bench --games 300 --threads {threads}") for threads in (1, 2))
        self.assertEqual(first["moves"], second["moves"])
        self.assertGreater(first["moves"], 300 * 16 * 3)  # 16 turns, of three moves at least
        self.assertGreater(first["moves_per_second"], 0)

    def test_tune_prints_every_weight(self) -> None:
        header = (ROOT / "engine" / "bots" / "heuristics" / "weights.h").read_text("utf-8")
        self.assertEqual(re.findall(r"\.(\w+) = ", run("tune --games 1").stdout.decode()),
                         re.findall(r"^    float (\w+)", header, re.MULTILINE))


class Pipe(unittest.TestCase):
    def messages(self, line: str, stdin: bytes = b"") -> list[Any]:
        return [json.loads(text) for text in run(line, stdin).stdout.splitlines()]

    def test_the_example_bot_plays_a_whole_game_that_replays(self) -> None:
        with tempfile.TemporaryDirectory() as folder:
            result = json.loads(subprocess.check_output([
                sys.executable, str(ROOT / "docs" / "example_bot.py"), sys.argv[1],
                "--players", "pipe,normal,pipe", "--save", f"{folder}/game.json"]))
            self.assertEqual(result, {"type": "result", **report(f"verify {folder}/game.json")})
        self.assertTrue(result["finished"])

    def test_a_bad_line_gets_an_error_line_and_the_game_goes_on(self) -> None:
        hello, turn = self.messages("pipe --players pipe,pipe")
        self.assertEqual((hello["version"], hello["seats"]), (1, [0, 1]))
        move = turn["moves"][0]
        lines = [b"", b"hello", b"\xff\x00", b"[]", b'{"kind": "dance"}', b"[" * 100000,
                 json.dumps({**move, "seat": 1 - move["seat"]}).encode(),
                 json.dumps({"kind": "sell", "seat": move["seat"]}).encode(),
                 json.dumps(move).encode() + b"\r"]
        *errors, after = self.messages("pipe --players pipe,pipe", b"\n".join(lines))[2:]
        self.assertEqual([error["error"] for error in errors],
                         ["unreadable"] * 6 + ["not_your_turn", "wrong_step"])
        self.assertEqual(after["view"]["slot"], move["slot"])

    def test_a_seat_hears_none_of_its_rival_s_secrets(self) -> None:
        hello, turn = self.messages("pipe")
        self.assertNotIn("seed", json.dumps([hello, turn]))
        drawn = [event for event in turn["events"] if event["kind"] == "card_drawn"]
        self.assertEqual(sorted((event["seat"], event["card"] is None) for event in drawn),
                         [(0, False)] * 4 + [(1, True)] * 4)

    def test_input_that_ends_early_is_an_error_and_the_record_is_kept(self) -> None:
        with tempfile.TemporaryDirectory() as folder:
            result = run(f"pipe --save {folder}/game.json")
            self.assertEqual(result.returncode, 2)
            self.assertIn(b"the input ended", result.stderr)
            self.assertFalse(report(f"verify {folder}/game.json")["finished"])


if __name__ == "__main__":
    unittest.main(argv=sys.argv[:1])
