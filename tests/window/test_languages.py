"""The app in each of its languages: translated labels and library, and grouped digits."""

from harness import WindowTest

# 1,200 live cells in a row, at a late generation.
ROW = "#CXRLE Pos=0,0 Gen=1234567\nx = 1200, y = 1, rule = B3/S23\n1200o!\n"


class Languages(WindowTest):
    def open_row(self, locale):
        return self.start(self.write("row.rle", ROW), locale=locale)

    def test_simplified_chinese(self):
        app = self.open_row("zh_CN")
        app.find("第 1,234,567 代")
        app.find("细胞数 1,200")
        app.find("运行", "push button")
        app.find("滑翔机")

        app.key("alt+2")
        self.assertEqual(app.find("贪吃蛇棋盘").description, "得分 0，长度 3")

    def test_traditional_chinese(self):
        app = self.open_row("zh_TW")
        app.find("第 1,234,567 代")
        app.find("細胞數 1,200")
        app.find("執行", "push button")
        app.find("滑翔機")

        app.key("alt+2")
        self.assertEqual(app.find("貪食蛇盤面").description, "分數 0，長度 3")
