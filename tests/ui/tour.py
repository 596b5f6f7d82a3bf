"""A walk through every scene."""

from game.features.arcade.scenes.courses import ArcadeScene
from game.features.arcade.scenes.ending import EndingScene
from game.features.arcade.scenes.run_map import RunMapScene, show_run
from game.features.arcade.scenes.run_over import RunOverScene
from game.features.arcade.scenes.stage import StageScene
from game.features.free_play.scenes.games import GamesScene
from game.features.free_play.scenes.house_rules import HouseRulesScene
from game.features.free_play.scenes.tile_selection import TileSelectionScene
from game.features.home.scenes.controls import ControlsScene
from game.features.home.scenes.menu import MenuScene
from game.features.home.scenes.more import MoreScene
from game.features.home.scenes.rebind import RebindScene
from game.features.home.scenes.rules import RulesScene
from game.features.home.scenes.settings import SettingsScene
from game.features.lessons.scenes.guide import GuideScene
from game.features.lessons.scenes.lesson import LessonScene
from game.features.lessons.scenes.lessons import LessonsScene
from game.features.players.scenes.progress import ProgressScene
from game.features.puzzles.scenes.lobby import PuzzlesScene
from game.features.puzzles.scenes.puzzle import PuzzleScene
from game.features.puzzles.scenes.rush import RushScene
from game.features.review.scenes.board import BoardScene
from game.features.review.scenes.line import LineScene
from game.features.review.scenes.retry import RetryScene
from game.features.review.scenes.review import ReviewScene
from game.rules import Variant
from game.ui.dialogs.gallery import GalleryScene
from game.ui.dialogs.name_entry import NameEntryScene
from game.ui.dialogs.question import QuestionScene
from game.ui.scenes.coach import CoachScene
from game.ui.scenes.pause import PauseScene
from game.ui.scenes.play import PlayScene
from game.ui.scenes.score import ScoreScene
from tests.games import chance_game
from tests.reviews import first_fault, remember
from tools.driving.puzzles import solve

from .stops import push, run_at, won_run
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
    visit("lesson_block", LessonScene)
    player.turn()
    go_back(LessonsScene)
    go_back(MenuScene)

    visit("new_game", TileSelectionScene)
    for seat, pick in (("face_1", "pick_frog"), ("face_2", "pick_magpie")):
        visit(seat, GalleryScene)
        visit(pick, TileSelectionScene)
    visit("house_rules", HouseRulesScene)
    go_back(TileSelectionScene)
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
    visit("resume", PlayScene)
    player.command("menu")
    visit("restart", PlayScene)

    remember(rig, record := chance_game(5))
    scene = rig.open(record.up_to(-1))
    player.play(lambda position: record.moves[-1])
    visit("review", ReviewScene)
    for widget_id, kind in (("show_me", LineScene), ("board", BoardScene), ("retry", RetryScene)):
        visit(widget_id, kind)
        go_back(ReviewScene)
    go_back(ScoreScene)
    rig.context.play(scene.game)
    player.command("score")
    push(rig, CoachScene, scene, first_fault(record), scene.game.undo)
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
    show_run(rig.context, run_at(rig, 5))
    visit("play", StageScene)
    show_run(rig.context, won_run(rig))
    while isinstance(rig.scene, EndingScene):
        player.confirm()
    visit("courses", ArcadeScene)
    go_back(MenuScene)

    visit("puzzles", PuzzlesScene)
    visit("practice", PuzzleScene)
    solve(player)
    go_back(PuzzlesScene)
    visit("rush", RushScene)
    solve(player)
    rig.scene.rush.seconds = 1
    visit("main_menu", MenuScene)
    visit("lessons", LessonsScene)
    visit("lesson_guide", GuideScene)
    player.command("menu")
    visit("main_menu", MenuScene)
    visit("progress", ProgressScene)
    go_back(MoreScene)
    go_back(MenuScene)
    player.choose("quit")
    assert not rig.app.running
