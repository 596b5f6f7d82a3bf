"""A walk through every scene."""

from game.rules import Variant
from game.ui.scenes.arcade import ArcadeScene
from game.ui.scenes.controls import ControlsScene
from game.ui.scenes.deal import DealScene
from game.ui.scenes.ending import EndingScene
from game.ui.scenes.gallery import GalleryScene
from game.ui.scenes.games import GamesScene
from game.ui.scenes.lesson import LessonScene
from game.ui.scenes.lessons import LessonsScene
from game.ui.scenes.menu import MenuScene
from game.ui.scenes.more import MoreScene
from game.ui.scenes.name_entry import NameEntryScene
from game.ui.scenes.pause import PauseScene
from game.ui.scenes.play import PlayScene
from game.ui.scenes.progress import ProgressScene
from game.ui.scenes.puzzles.choice import PuzzlesScene
from game.ui.scenes.puzzles.puzzle import PuzzleScene
from game.ui.scenes.puzzles.rush import RushScene
from game.ui.scenes.question import QuestionScene
from game.ui.scenes.rebind import RebindScene
from game.ui.scenes.rules import RulesScene
from game.ui.scenes.run_map import RunMapScene
from game.ui.scenes.run_over import RunOverScene
from game.ui.scenes.score import ScoreScene
from game.ui.scenes.settings import SettingsScene
from game.ui.scenes.stage import StageScene
from game.ui.scenes.study.board import BoardScene
from game.ui.scenes.study.line import LineScene
from game.ui.scenes.study.retry import RetryScene
from game.ui.scenes.study.review import ReviewScene
from game.ui.scenes.tile_selection import TileSelectionScene
from tests.games import chance_game
from tests.reviews import first_fault, remember
from tools.driving.puzzles import solve

from .stops import won_run
from .tables import after, keep


def tour(rig, player):
    def visit(widget_id, kind):
        player.choose(widget_id)
        rig.reach(kind)

    def go_back(kind):
        player.command("back")
        rig.at(kind)

    keep(rig, after(9, variant=Variant.TACTICAL))
    visit("rules", RulesScene)
    for _ in range(2):
        player.choose("page_on")
    go_back(MoreScene)
    for widget_id, kind in (("games", GamesScene), ("settings", SettingsScene)):
        visit(widget_id, kind)
        go_back(MoreScene)
    go_back(MenuScene)
    visit("lessons", LessonsScene)
    visit("lesson_match", LessonScene)
    player.confirm()
    go_back(LessonsScene)
    go_back(MenuScene)

    visit("new_game", TileSelectionScene)
    for seat, pick in (("face_1", "pick_frog"), ("face_2", "pick_magpie")):
        visit(seat, GalleryScene)
        visit(pick, TileSelectionScene)
    visit("name_1", NameEntryScene)
    for widget_id in ("letter_J", "letter_O", "letter_E", "erase", "done"):
        player.choose(widget_id)
    visit("start", PlayScene)
    assert rig.scene.game.record.seats[0].name == "Jo"
    seen = [each.figure.character.id for each in rig.scene.table.panels.stations.values()]
    assert seen == ["frog", "magpie"]
    player.command("menu")
    for widget_id, kind in (
        ("rules", RulesScene),
        ("settings", SettingsScene),
    ):
        visit(widget_id, kind)
        go_back(PauseScene)
    visit("controls", ControlsScene)
    visit("key_hint", RebindScene)
    player.command("cancel")
    go_back(PauseScene)
    player.choose("copy")
    visit("resume", PlayScene)
    player.command("menu")
    visit("restart", DealScene)

    remember(rig.app.store, record := chance_game(5))
    scene = rig.open(record.up_to(-1))
    player.play(lambda position: record.moves[-1])
    visit("review", ReviewScene)
    for widget_id, kind in (("show_me", LineScene), ("board", BoardScene), ("retry", RetryScene)):
        visit(widget_id, kind)
        go_back(ReviewScene)
    go_back(ScoreScene)
    visit("look", PlayScene)
    player.command("score")
    rig.app.go.second_thoughts(scene.game, scene.table, first_fault(record), scene.game.undo)
    rig.step()
    go_back(ScoreScene)
    visit("main_menu", MenuScene)

    visit("arcade", ArcadeScene)
    visit("course_easy", RunMapScene)
    visit("play", StageScene)
    player.command("menu")
    visit("restart", QuestionScene)
    visit("agree", RunMapScene)
    visit("give_up", QuestionScene)
    visit("agree", RunOverScene)
    rig.app.go.runs.map(won_run(rig))
    while isinstance(rig.scene, EndingScene):
        player.confirm()
    visit("courses", ArcadeScene)
    go_back(MenuScene)

    visit("puzzles", PuzzlesScene)
    visit("practice", PuzzleScene)
    solve(player)
    player.command("analyse")
    go_back(PuzzleScene)
    go_back(PuzzlesScene)
    visit("rush", RushScene)
    solve(player)
    rig.scene.rush.seconds = 1
    visit("main_menu", MenuScene)
    visit("progress", ProgressScene)
    go_back(MoreScene)
    go_back(MenuScene)
    player.choose("quit")
    assert not rig.app.running
