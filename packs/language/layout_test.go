package language_test

import (
	"reflect"
	"testing"

	"invader/internal/board"
	"invader/rules/lang"
)

const threeAreas = "turn.do = 'say Go.'\nareas = { a = {}, b = {}, c = {} }\nsets.crews = { red = {}, blue = {} }\n"

func TestSlipsInAMapsLayout(t *testing.T) {
	const turn, post = "turn.do = 'say Go.'\n", "counters.post = { per = 'crews', start_in = 'a' }\n"
	for _, m := range []mistake{
		{turn + "lanes.x.areas = ['a', 'b']", "a lane needs a map"},
		{threeAreas + "lanes.x.areas = ['b', 'd']", `unknown area "d"`},
		{threeAreas + "lanes.x.areas = ['a', 'b', 'a']", "a is in a lane already"},
		{threeAreas + "lanes = { x.areas = ['a', 'b'], y.areas = ['a', 'c'] }", "may share only their last area"},
		{threeAreas + "lanes.x.areas = ['a', 'b']\ncounters.ahead = {}", "lanes need the word ahead"},
		{turn + "areas = { a.at = [1, 1], b = {} }", "b has no place"},
		{turn + "areas = { a.at = [1, 1], b.at = [1, 1] }", "b lies on top of a"},
		{turn + "areas.a.at = [0, 1]", "a is off the grid"},
		{turn + "counters.post.start_in = 'a'", "start_in needs a map"},
		{threeAreas + "counters.post = { start_in = 'a', max = 2 }", "take out its start, min and max"},
		{threeAreas + "counters.post = { start_in = 'a', per = 'area' }", "only the members of one set"},
		{threeAreas + "counters.post = { start_in = ['a', 'b', 'c'], per = 'crews' }", "lists 3 areas for 2"},
		{threeAreas + post + "actions.x.do = 'add post 1 at red'", "write set post AREA"},
		{threeAreas + post + "actions.x = { choose.who = 'crews', cost.post = 1 }", "cannot be paid"},
		{threeAreas + "looks.rad.symbol = 'R'", "did you mean red?"},
		{threeAreas + "looks.red.colour = 'red'", "is no colour"},
		{turn + "counters.n.hidden = true\ngame.standing = 'n'", "would give away a hidden counter"},
		{turn + "game.standing = 'roll(d6)'", "roll cannot be used in the standing"},
		{"turn.do = 'say {chance(6, 3)}'", "these are not dice"},
	} {
		_, err := alone(m.text)
		wantError(t, err, m.want)
	}
}

func TestLanesLinkTheirAreasAndStopAPieceAtEachEnd(t *testing.T) {
	r, err := alone(`areas = { a = {}, b = {}, c = {} }
		lanes = { x.areas = ['a', 'c'], y.areas = ['b', 'c'] }
		counters = { pawn.start_in = 'b', odds = {} }
		game.standing = 'distance(pawn, a) * 100 + odds'
		triggers.walk = { on = 'setup', do = [
			'set pawn pawn.behind', 'set pawn pawn.ahead', 'set pawn pawn.ahead', 'set pawn pawn.behind',
			'set odds chance(2d6, 10) + chance(d6, 7)',
		] }
		turn.do = 'say Go.'`)
	tb := sit(t, r, err)
	want := []lang.Lane{{ID: "x", Areas: []board.Area{0, 2}}, {ID: "y", Areas: []board.Area{1, 2}}}
	if got := r.Program.Map.Lanes; !reflect.DeepEqual(got, want) {
		t.Errorf("the lanes are %v", got)
	}
	if standing, _ := tb.Engine.Standing(); standing != 117 {
		t.Errorf("the standing is %d; the pawn should be where the lanes meet, and 17 rolls in 100 reach 10", standing)
	}
}
