package tui

import (
	"testing"

	"invader/internal/board"
	"invader/internal/narrate"
)

const withHeadquarters = opening + " with=headquarters"

func TestOperationsShowOnTheBoard(t *testing.T) {
	d := playing(t, withHeadquarters, "set operation terran hunt braken braken.1 marine*2 vulture",
		"set operation zerg blockade braken pridewater zergling*2")
	d.resize(120, 30)
	d.sees("◊ ▲hunters →1 (4) Vulture, 2 Marines", "★ ¤ ⌂", "picket →Pridewater", signBlockade, "calm", "x intercept")
	d.sees("Hunters strike Braken 1 on card 4. Reinforce, leave or intercept.")
	d.press("x")
	d.sees("Hunters for Braken 1", "in reach", "a captive may cost you")
	d.press("esc k")
	d.sees("Commanders", "Headquarters")
}

func TestAnOperationIsIntercepted(t *testing.T) {
	d := playing(t, withHeadquarters, "set operation terran scout braken marine")
	d.press("x 1 d")
	d.choose("Dragoon")
	d.sees("% to win")
	d.press("enter enter 9 9 enter enter")
	d.expect("operation terran scout none", "area braken.1 player dragoon")

	d = playing(t, withHeadquarters, "set operation terran battery braken siege-tank")
	d.press("x 1 d tab")
	d.choose("I lost")
	d.press("enter")
	d.expect("battle none", "area braken.1 player", "operation terran battery braken siege-tank")
}

func TestAnOperationOutOfReachSaysSo(t *testing.T) {
	d := playing(t, withHeadquarters, "set operation terran scout pridewater marine")
	d.press("x enter")
	d.sees("no units within reach")
}

func TestTheInspectorFollowsTheGame(t *testing.T) {
	d := playing(t, opening+" commander=rusher", "card terran:build zerg:attack")
	d.press("i")
	d.sees("Terran's commander: Rusher", "Priorities", "Ranked list", "Military")
	d.lacks("main screen")
	d.resize(160, 48)
	d.press("right p enter")
	course := narrate.Inspect(d.talk.Game, board.FirstInvader+1).Course
	d.sees("Zerg's commander: Rusher", course)
}

func TestTakingAnAreaBehindABlockadeWarns(t *testing.T) {
	d := playing(t, withHeadquarters, "set operation zerg blockade braken pridewater zergling*2")
	d.press("t e")
	d.lacks("barred")
	d.press("t g")
	d.sees("The route there is barred by Zerg's picket")
}

func TestAnInterceptionWithNoMoveOrderIsNotCalledInReach(t *testing.T) {
	d := playing(t, tracked+" with=headquarters", "set operation zerg scout tarsonis zergling", "plan build:tarsonis")
	d.press("x")
	d.sees("needs a move")
	d.lacks("in reach")
}
