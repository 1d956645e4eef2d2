"""A script that checks each function of golly and glife. test_command.py runs it."""

import gzip
import os
import random
import unittest

import glife
import golly as g
from glife import base, text

GLIDER = [1, 0, 2, 1, 0, 2, 1, 2, 2, 2]
BLOCK = [0, 0, 1, 0, 0, 1, 1, 1]


def board():
    return g.getcells(g.getrect())


class Case(unittest.TestCase):
    def setUp(self):
        g.new("test")
        g.setrule("B3/S23")

    def refuses(self, function, *arguments):
        self.assertRaises(RuntimeError, function, *arguments)


class Lists(Case):
    def test_parse(self):
        self.assertEqual(g.parse("bo$2b\no$3o!3o"), GLIDER)
        self.assertEqual(g.parse("\n.*.\n..*\n***\n"), GLIDER)
        self.assertEqual(g.parse("A.B!"), [0, 0, 1, 2, 0, 2, 0])
        self.assertEqual(g.parse("2$pAyO2X"), [0, 2, 25, 1, 2, 255, 2, 2, 24, 3, 2, 24, 0])
        self.assertEqual(g.parse("2bo!", 10, 20, 0, -1, 1, 0), [10, 22])
        self.assertEqual(g.parse("3.!"), [])

    def test_transform(self):
        self.assertEqual(g.transform([2, 3], 10, 20, 1, 2, 3, 4), [18, 38])
        self.assertEqual(g.transform([1, 2, 3, 4, 5, 6, 0], 1, 1), [2, 3, 3, 5, 6, 6, 0])
        self.assertEqual(g.transform([0], 1, 1), [])

    def test_join(self):
        self.assertEqual(g.join([1, 2], [3, 4]), [1, 2, 3, 4])
        self.assertEqual(g.join([1, 2], [0]), [1, 2, 1])
        self.assertEqual(g.join([1, 2, 5], [3, 4]), [1, 2, 5, 3, 4, 1, 0])
        self.assertEqual(g.join([0], []), [])

    def test_evolve(self):
        self.assertEqual(g.evolve(GLIDER, 4), g.transform(GLIDER, 1, 1))
        self.assertEqual(len(g.evolve(g.parse("b2o$2o$bo!"), 1103)), 2 * 116)
        self.assertTrue(g.empty())
        self.refuses(g.evolve, GLIDER, -1)
        g.setrule("B3/S23:T8,8")
        self.assertEqual(g.evolve(GLIDER, 32), GLIDER)
        g.setrule("/2/3")
        self.assertEqual(g.evolve([0, 0], 1), [0, 0, 2])


class Cells(Case):
    def test_getcells_goes_by_rows(self):
        g.putcells([100, 1, -100, 1, 50, -70, 0, 0])
        self.assertEqual(board(), [50, -70, 0, 0, -100, 1, 100, 1])
        self.assertEqual(g.getrect(), [-100, -70, 201, 72])
        self.assertEqual(g.getcells([0, 0, 1, 1]), [0, 0])
        self.assertEqual(g.getcells([]), [])
        g.setrule("LifeHistory")
        self.assertEqual(g.getcells([0, -70, 51, 71]), [50, -70, 1, 0, 0, 1, 0])
        self.assertEqual(g.getcells([5, 5, 1, 1]), [])

    def test_fractions_in_lists_are_dropped(self):
        g.putcells([2.9, -1.5], 1, 1)
        g.select([600.7, 365.0, 50, 50])
        self.assertEqual((board(), g.getselrect()), ([3, 0], [600, 365, 50, 50]))

    def test_bad_rectangles_and_cells(self):
        self.refuses(g.getcells, [0, 0, 0, 1])
        self.refuses(g.select, [0, 0, 1])
        self.refuses(g.setcell, 0, 0, 2)
        self.refuses(g.putcells, [0, 0, 2])
        self.assertRaises(TypeError, g.setcell, 0.5, 0, 1)
        g.setcell(10 ** 9 + 1, 0, 1)
        self.refuses(g.getrect)
        g.setrule("B3/S23:T10,6")
        self.assertEqual((g.getwidth(), g.getheight()), (10, 6))
        self.assertEqual(g.getcell(-5, -3), 0)
        self.refuses(g.getcell, 5, 0)
        self.refuses(g.setcell, 0, 3, 1)
        self.refuses(g.putcells, [5, 0])
        self.refuses(g.getcells, [0, 0, 6, 1])

    def test_cached_cells_agree_with_a_dictionary(self):
        g.setrule("LifeHistory")
        chance, cells = random.Random(1), {}
        for _ in range(5000):
            x, y, state = chance.randrange(-70, 70, 9), chance.randrange(-70, 70, 9), \
                chance.randrange(7)
            self.assertEqual(g.getcell(y, x), cells.get((y, x), 0))
            cells[x, y] = state
            if chance.random() < 0.02:
                g.putcells([x, y, state], 0, 0, 1, 0, 0, 1, "copy")
            else:
                g.setcell(x, y, state)
        self.assertEqual(g.getpop(), str(sum(map(bool, cells.values()))))

    def put(self, before, cells, mode):
        g.new("")
        g.putcells(before)
        g.putcells(cells, 0, 0, 1, 0, 0, 1, mode)
        return [g.getcell(x, 0) for x in range(4)]

    def test_putcells_modes_for_pairs(self):
        for mode, row in {"or": [1, 1, 1, 0], "copy": [1, 1, 1, 0], "xor": [1, 0, 1, 0],
                          "and": [1, 1, 0, 0], "not": [1, 0, 0, 0]}.items():
            self.assertEqual(self.put([0, 0, 1, 0], [1, 0, 2, 0], mode), row, mode)
        self.refuses(self.put, [], [], "nor")

    def test_putcells_modes_for_triples(self):
        g.setrule("LifeHistory")
        for mode, row in {"or": [2, 3, 4, 5], "copy": [0, 3, 4, 5], "xor": [2, 0, 3, 4],
                          "and": [0, 3, 0, 0], "not": [6, 3, 2, 1]}.items():
            self.assertEqual(self.put(g.parse("B2CA!"), [0, 0, 0, 1, 0, 3, 2, 0, 4, 3, 0, 5, 0],
                                      mode), row, mode)

    def test_hash(self):
        def expected(values):
            h = 31415962
            for value in values:
                h = (h * 1000003 ^ value) % 2 ** 32
            return h - 2 ** 32 * (h >= 2 ** 31)

        self.assertEqual(g.hash([0, 0, 1, 1]), 31415962)
        g.putcells(GLIDER, -40, 7)
        self.assertEqual(g.hash(g.getrect()), expected([0, 1, 1, 2, 2, 0, 2, 1, 2, 2]))
        g.setrule("LifeHistory")
        g.setcell(-39, 7, 5)
        self.assertEqual(g.hash([-41, 6, 9, 3]), expected([1, 2, 5, 2, 3, 1]))
        self.refuses(g.hash, [])


class Selection(Case):
    def test_select_shrink_and_clear(self):
        self.assertEqual(g.getselrect(), [])
        self.refuses(g.clear, 0)
        g.putcells(GLIDER + g.transform(BLOCK, 20, 0))
        g.select([-5, -5, 12, 12])
        g.shrink()
        self.assertEqual(g.getselrect(), [0, 0, 3, 3])
        g.clear(1)
        self.assertEqual(board(), GLIDER)
        g.clear(0)
        g.shrink()
        self.assertEqual((g.empty(), g.getselrect()), (True, [0, 0, 3, 3]))
        g.shrink(True)
        self.assertEqual(g.getselrect(), [])

    def test_flip_and_rotate(self):
        g.putcells([0, 0])
        g.select([0, 0, 3, 2])
        g.flip(0)
        self.assertEqual(board(), [2, 0])
        g.flip(1)
        self.assertEqual(board(), [2, 1])
        g.rotate(0)
        self.assertEqual((g.getselrect(), board()), ([1, -1, 2, 3], [1, 1]))
        g.rotate(1)
        self.assertEqual((g.getselrect(), board()), ([0, 0, 3, 2], [2, 1]))
        g.putcells([1, -1, 5, 5])
        g.rotate(1)
        self.assertEqual(board(), [2, -1, 5, 5])

    def test_randfill(self):
        g.select([0, 0, 100, 100])
        g.randfill(100)
        self.assertEqual(g.getpop(","), "10,000")
        g.randfill(30)
        self.assertTrue(2500 < int(g.getpop()) < 3500)
        self.refuses(g.randfill, 0)
        g.setrule("345/2/4")
        g.randfill(100)
        self.assertEqual((g.getpop(), set(board()[2::3])), ("10000", {1, 2, 3}))

    def test_advance(self):
        g.putcells(g.parse("3o17b3o!"))
        g.select([-2, -2, 7, 5])
        g.advance(0, 1)
        self.assertEqual(board(), [1, -1, 1, 0, 20, 0, 21, 0, 22, 0, 1, 1])
        g.advance(1, 3)
        self.assertEqual((g.getrect(), g.getpop(), g.getgen()), ([1, -1, 21, 3], "6", "0"))

    def test_clipboard(self):
        g.putcells(GLIDER)
        g.select([-1, -1, 5, 6])
        g.copy()
        self.assertEqual(g.getclipstr(), "x = 5, y = 6, rule = B3/S23\n$2bo$3bo$b3o!\n")
        g.cut()
        self.assertTrue(g.empty())
        self.assertEqual(g.getclip(), [5, 6, *g.transform(GLIDER, 1, 1)])
        g.setclipstr(".O\n..O\nOOO\n")
        self.assertEqual(g.getclip(), [3, 3, *GLIDER])
        g.setclipstr("x = 3, y = 1\nb2o!")
        for mode, xs in {"or": [0, 1, 2, 3], "copy": [1, 2, 3], "xor": [0, 2, 3],
                         "and": [1, 3]}.items():
            g.new("")
            g.putcells([0, 0, 1, 0, 3, 0])
            g.paste(0, 0, mode)
            self.assertEqual(board()[0::2], xs, mode)


class Time(Case):
    def test_run_step_and_reset(self):
        g.run(5)
        self.assertEqual(g.getgen(), "0")
        g.putcells(GLIDER)
        g.run(4)
        g.setbase(2)
        g.setstep(40)
        g.step()
        self.assertEqual((g.getbase(), g.getstep(), g.getgen()), (2, 40, str(2 ** 40 + 4)))
        g.reset()
        self.assertEqual((g.getgen(), board()), ("0", GLIDER))
        g.new("")
        self.assertEqual(g.getstep(), 0)

    def test_reset_forgets_later_edits(self):
        g.putcells(GLIDER)
        g.run(4)
        g.putcells(BLOCK, 30, 0)
        g.reset()
        g.run(8)
        self.assertEqual(g.getpop(), "5")

    def test_setgen(self):
        g.putcells(GLIDER)
        g.setgen("1,000")
        g.setgen("+20")
        g.setgen("-1")
        g.run(4)
        self.assertEqual((g.getgen(","), g.getrect()), ("1,023", [1, 1, 3, 3]))
        self.refuses(g.setgen, "ten")
        self.refuses(g.setgen, "9" * 30)

    def test_rules_and_algorithms(self):
        g.setrule("23/36")
        g.new("")
        self.assertEqual((g.getrule(), g.numstates(), g.getwidth()), ("B36/S23", 2, 0))
        self.refuses(g.setrule, "B9/S")
        g.setalgo("HashLife")
        self.assertEqual((g.getalgo(), g.getalgo(0), g.numalgos()), ("HashLife", "QuickLife", 7))
        self.refuses(g.setalgo, "SlowLife")
        g.setrule("345/2/4")
        self.assertEqual((g.getalgo(), g.numstates()), ("Generations", 4))
        g.putcells(g.parse("ABC!"))
        g.setrule("/2/3")
        self.assertEqual(board(), g.parse("A2B!"))

    def test_a_rule_file_that_the_script_writes(self):
        for target in 1, 2:
            with open(g.getdir("rules") + "Ageing.rule", "w") as file:
                file.write("@RULE Ageing\n@TABLE\nn_states:3\nneighborhood:vonNeumann\n"
                           f"symmetries:none\n1,0,0,0,0,{target}\n")
            g.setrule("Ageing")
            self.assertEqual(g.evolve([0, 0, 1], 1), [0, 0, target])


class Files(Case):
    def test_save_open_load_and_store(self):
        path = g.getdir("temp") + "pattern.tmp"
        for format, start in ("rle", b"#"), ("mc", b"[M2]"), ("rle.gz", b"#"), ("mc.gz", b"[M2]"):
            g.new("Moved")
            g.putcells(GLIDER, 50, 60)
            g.save(path, format)
            with (gzip.open if "gz" in format else open)(path, "rb") as file:
                self.assertTrue(file.read().startswith(start))
            self.assertEqual(g.load(path), GLIDER)
            g.new("")
            g.open(path)
            self.assertEqual((g.getrect(), g.getpath()), ([50, 60, 3, 3], path))
            self.assertEqual((g.getname(), g.getinfo()), ("pattern.tmp", "#N Moved\n"))
        g.store(BLOCK, path)
        self.assertEqual(g.load(path), BLOCK)
        self.refuses(g.save, path, "png")
        self.refuses(g.open, path + ".missing")

    def test_folders(self):
        self.assertEqual(os.getcwd(), os.path.dirname(__file__))
        for name in "app", "data", "temp", "rules", "files", "download":
            self.assertTrue(g.getdir(name).endswith("/"))
        self.assertTrue(os.path.isdir(g.datadir()) and os.path.isdir(g.appdir()))
        g.setdir("download", "/somewhere")
        self.assertEqual(g.getdir("download"), "/somewhere/")
        self.refuses(g.getdir, "attic")


class Layers(Case):
    def test_layers(self):
        g.setrule("B36/S23")
        g.putcells(GLIDER)
        g.setpos("7", "8")
        self.assertEqual(g.addlayer(), 1)
        self.assertEqual((g.empty(), g.getrule(), g.getpos()), (True, "B36/S23", ("7", "8")))
        g.setname("blank")
        g.setlayer(0)
        self.assertEqual((g.duplicate(), board()), (1, GLIDER))
        g.setcell(9, 9, 1)
        self.assertEqual(g.clone(), 2)
        g.setcell(9, 10, 1)
        populations = []
        for index in range(g.numlayers()):
            g.setlayer(index)
            populations.append(g.getpop())
        self.assertEqual(populations, ["5", "7", "7", "0"])
        g.movelayer(3, 1)
        self.assertEqual((g.getlayer(), g.getname(1), g.getname(0)), (1, "blank", "test"))
        while g.numlayers() < g.maxlayers():
            g.addlayer()
        self.assertEqual(g.numlayers(), 10)
        self.refuses(g.addlayer)
        self.refuses(g.setlayer, 10)
        g.setlayer(9)
        for index in range(8, -1, -1):
            g.dellayer()
            self.assertEqual(g.getlayer(), index)
        self.refuses(g.dellayer)
        self.assertEqual(board(), GLIDER)


class View(Case):
    def test_position_and_scale(self):
        g.setpos("-1,000,000", "12")
        g.setmag(9)
        self.assertEqual((g.getpos(","), g.getmag()), (("-1,000,000", "12"), 5))
        g.putcells([0, 0, 5000, 0])
        self.assertFalse(g.visrect(g.getrect()))
        g.fit()
        self.assertEqual((g.visrect(g.getrect()), g.getmag()), (True, -3))
        self.assertEqual(g.getview(), (1000, 700))
        self.refuses(g.fitsel)
        g.select([10, 10, 3, 3])
        g.fitsel()
        self.assertEqual(g.getpos(), ("11", "11"))
        g.doevent("key [ none")
        g.dokey("[")
        self.assertEqual(g.getmag(), 2)

    def test_options(self):
        self.assertEqual((g.setoption("showgrid", False), g.getoption("showgrid")), (1, 0))
        self.refuses(g.getoption, "nonsense")
        self.assertEqual((g.setcursor("Move"), g.getcursor()), ("Draw", "Move"))
        self.refuses(g.setcursor, "Lasso")
        g.setcolors([1, 2, 3, 4])
        self.assertEqual(g.getcolors(1), [1, 2, 3, 4])
        old = g.setcolor("selectrgb", 5, 6, 7)
        self.assertEqual((g.getcolor("selectrgb"), len(old)), ((5, 6, 7), 3))
        self.assertRaisesRegex(TypeError, "not int", g.show, 5)
        self.assertEqual((g.os(), g.getevent(), g.getkey(), g.getxy()), ("Linux", "", "", ""))

    def test_autoupdate_changes_no_result(self):
        g.check(False)
        g.autoupdate(True)
        g.setcell(3, 4, 1)
        g.autoupdate(False)
        g.update()
        self.assertEqual(board(), [3, 4])

    def test_what_is_not_offered_says_so(self):
        with self.assertRaisesRegex(AttributeError, "does not offer golly.overlay"):
            g.overlay("create 10 10")


class Glife(Case):
    def test_patterns(self):
        glider = glife.pattern("bo$2bo$3o!")
        self.assertEqual(glider[8], glider(2, 2))
        self.assertEqual(glider[4][4], glider.translate(2, 2))
        self.assertEqual(glife.pattern([1, 0]).apply(glife.rcw), [0, 1])
        self.assertEqual(glife.getminbox(glider + base.block(10, 0)), [0, 0, 12, 3])
        self.assertEqual(glife.getminbox([4, 5, 2]), [4, 5, 1, 1])
        glider.display("shown", 5, 5)
        self.assertEqual((g.getname(), g.getrect()), ("shown", [5, 5, 3, 3]))
        first, second = (1, 2, glife.rcw), (3, 5, glife.flip_x)
        self.assertEqual(glider(*glife.compose(first, second)), glider(*first)(*second))

    def test_helpers(self):
        box = glife.rect([1, 2, 3, 4])
        self.assertEqual((box.right, box.bottom, box.wd, box.empty), (3, 5, 3, False))
        self.assertTrue(glife.rect([]).empty)
        self.assertEqual([glife.validint(s) for s in ("-1,000", "", "1.5")], [True, False, False])
        glife.setposint(3, -4)
        self.assertEqual(glife.getposint(), (3, -4))

    def test_objects_have_their_periods(self):
        for name, period in {"eater": 1, "aircraft_carrier": 1, "long_boat": 1, "snake": 1,
                             "clock": 2, "big_beacon": 8, "pentadecathlon": 15}.items():
            self.assertEqual(getattr(base, name)[period], getattr(base, name), name)
        for ship in base.lwss, base.mwss, base.hwss:
            self.assertEqual(ship[4], ship(-2, 0))

    def test_text(self):
        self.assertEqual(text.make_text("L", "mono"), g.parse("o$o$o$o$3o!"))
        self.assertIs(text.rule, glife.rule)
        label = text.make_text("0123456789")
        self.assertEqual(sorted(label[1]), sorted(label))


unittest.main()
