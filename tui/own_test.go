package tui

import (
	"fmt"
	"slices"
	"strings"
	"testing"

	"invader/internal/board"
	"invader/internal/dialogue"
	"invader/rules"
)

const tracked = "new player=terran seat=tracked leader=raynor seed=3 planets=antiga-prime,tarsonis,halcyon " +
	"home=tarsonis.1 transport=antiga-prime"

const planned = "plan build:tarsonis move:antiga-prime research:tarsonis move:tarsonis"

// boxless is playing, with no board on the table.
func boxless(t *testing.T, lines ...string) *driver {
	d := playing(t, lines...)
	d.talk.Session.History.NoBoard = true
	d.press("y esc")
	return d
}

func TestAUsualOrderTakesEightKeysAtMost(t *testing.T) {
	d := boxless(t, tracked)
	d.within(1, "the proposed plan", func() { d.press("enter") })
	if !d.talk.Game.Own.Plan.Fixed {
		t.Fatalf("nothing is planned:\n%s", d.screen)
	}

	d = boxless(t, tracked, planned)
	d.within(8, "a build, and the card after it", func() {
		d.press("1")
		for _, ware := range []string{"Marine", "Marine", "Worker", "Transport to Halcyon", "Factory"} {
			d.choose(ware)
			d.fits()
		}
		d.press("enter")
		d.expect("area tarsonis.2 player marine*3", "transport tarsonis halcyon yes", "building terran factory 1")
		d.press("enter")
	})

	d = boxless(t, tracked, planned)
	d.within(8, "a move to two areas", func() { d.press("2 1 a b 2 d enter") })
	d.expect("area antiga-prime.1 player vulture firebat", "area antiga-prime.2 player marine")

	d = boxless(t, tracked, "plan research:tarsonis")
	d.within(8, "a research", func() { d.press("1 2 3 enter") })
	d.expect("technology stim-packs no", "technology bunker yes", "hand 11")
}

func TestOneOrderOfThePlanIsChanged(t *testing.T) {
	d := boxless(t, tracked)
	d.within(3, "a changed plan", func() {
		d.press("4")
		d.choose("Research on Halcyon")
		d.press("enter")
	})
	if last := d.talk.Voice.TokenID(d.talk.Game.Own.Plan.Tokens[3]); last != "research:halcyon" {
		t.Fatalf("the last order is %s", last)
	}
}

func TestAnOrderSaysWhatItCostsAndWhyNot(t *testing.T) {
	d := boxless(t, tracked, planned)
	d.press("3")
	d.sees("Another order comes first")
	d.press("1")
	d.sees("Marine 1M", "You have 6M 4G")
	d.lacks("Battlecruiser")
	d.lacks("Force")
	d.press("z")
	d.choose("Ghost")
	d.sees("No building of yours unlocks it")
}

func TestMiningIsForcedOnlyWhenAsked(t *testing.T) {
	d := boxless(t, tracked, planned, "set mining minerals 4", "set mining tarsonis.2 1")
	d.press("1")
	d.choose("Marine")
	d.choose("Worker")
	d.sees("cannot yield that much")
	d.press("down")
	d.choose("Force Tarsonis 2")
	d.choose("Worker")
	d.sees("This forces mining")
	d.expect("depleted tarsonis.2 no")
	d.press("enter")
	d.expect("depleted tarsonis.2 partly", "unavailable 1")
}

func TestAllCardsAreChosenBeforeAnyIsShown(t *testing.T) {
	d := boxless(t, tracked, planned, "set area antiga-prime.1 zerg zergling*2")
	d.press("2 1 z")
	d.sees("to win")
	d.press("enter")
	d.sees("Skirmish 1: your card", "to kill")
	before := d.talk.Game.State()
	d.press("2")
	if d.sees("Skirmish 2: your card"); d.talk.Game.State() != before {
		t.Fatal("a skirmish was fought before the next had its card")
	}
	d.press("enter")
	if d.fits(); d.talk.Game.Battle.Fight.Fought != 2 {
		t.Fatalf("the skirmishes are not fought:\n%s", d.screen)
	}
}

func TestRealCardsAreNamed(t *testing.T) {
	d := playing(t, tracked, planned, "set area antiga-prime.1 zerg zergling", "set hand-cards 7")
	d.press("c tab")
	d.choose("Your hand")
	d.choose("Card 5 ")
	d.press("enter")
	d.expect("hand-cards 5 7")
	d.press("2 1 a enter")
	d.choose("Fight it here")
	d.press("tab 2 0 / 2 0 enter")
	d.sees("You win the battle")
}

func TestABoxHasChoresAndNoBoxHasNews(t *testing.T) {
	d := playing(t, tracked, planned)
	d.press("1 1 enter")
	d.sees(signTodo, "permanent card")
	d.press("u o")
	d.choose("A board on the table")
	d.press("esc 1 1 enter")
	d.sees("a Marine")
	d.lacks(signTodo)
	d.lacks("permanent card")

	d.press("o")
	d.choose("Keep my own books")
	d.expect("seat reported")
	d.sees("t take")
}

func TestOwnEventCardsKeepTheEndKey(t *testing.T) {
	d := playing(t, tracked+" clock=no", "regroup")
	d.press("e e")
	d.sees("The end has come")
	d.press("enter")
	d.choose("Play this round out")
	d.sees("Your plan for round 2")
}

func TestAMorphIsOfferedOnceItsTechnologyIsKnown(t *testing.T) {
	d := boxless(t, "new player=zerg seat=tracked with=brood-war seed=5 planets=tarsonis,halcyon home=tarsonis.1",
		"set area tarsonis.1 player hydralisk", "set technology lurker-aspect yes", "plan build:tarsonis")
	d.press("1")
	d.choose("Lurker")
	d.sees("made of a Hydralisk")
	d.press("enter")
	d.expect("area tarsonis.1 player lurker")
	d.press("u")
	d.sees("1 Build on Tarsonis")
	d.lacks(signTodo)
}

func TestAnInterceptionTakesAPlannedMove(t *testing.T) {
	d := boxless(t, tracked+" with=headquarters", "set operation zerg scout tarsonis zergling",
		"plan build:tarsonis move:tarsonis")
	d.press("x")
	d.choose("Scouts")
	d.sees("It takes a move order")

	d = boxless(t, tracked+" with=headquarters", "set operation zerg scout tarsonis zergling", "plan move:tarsonis")
	d.press("x")
	d.choose("Scouts")
	d.press("d")
	d.sees("to win")
	d.press("enter")
	d.sees("Skirmish 1: your card")
}

func TestBothFrontEndsPlayTheTrackedSeatAlike(t *testing.T) {
	did := map[string]int{}
	for n, game := range [][2]string{
		{"starcraft", "Zerg"}, {"garden", "Bee"}, {"starcraft", "Terran"}, {"starcraft", "Protoss"},
	} {
		if testing.Short() && n > 0 {
			return
		}
		t.Run(game[1], func(t *testing.T) {
			freshUser(t)
			seed := func() uint64 { return uint64(n + 1) }
			tw := &twin{driver: drive(t, newApp(nil, seed)), did: did}
			tw.answered(tw.talk.SetUpPack(game[0]))
			tw.press("down up")
			tw.choose(game[1])
			tw.both("set-up", "enter enter 3 enter", game[0], "", game[1], "", "3", "")
			for !tw.talk.Game.Over() && (!testing.Short() || tw.talk.Game.Round < 3) {
				tw.answerOwn()
				tw.fits()
			}
			byKeys := contents(t, tw.talk.Session.History.Path())
			said, byLines := inPlain(t, seed, tw.lines...)
			if byKeys != byLines || strings.Contains(said, "Not done") {
				t.Fatalf("the saves differ, of %d and %d bytes, after\n%s", len(byKeys), len(byLines), said)
			}
		})
	}
	for _, what := range []string{"plan", "part", "order", "cards", "result", "choice", "discard"} {
		if did[what] == 0 {
			t.Errorf("no game had a %s", what)
		}
	}
}

// answerOwn is answer for the tracked seat. It adds a part of its own to some of the proposed orders.
func (t *twin) answerOwn() {
	if len(t.lines) > 2000 {
		t.Fatalf("the game does not end:\n%s", t.screen)
	}
	p, v := t.prompt, t.talk.Voice
	retreats := func(a dialogue.Action) bool { return a.Verb == dialogue.Retreat }
	pickLine := func(what string, i int) { t.both(what, marksOf(p)[i], fmt.Sprint(i+1)) }
	switch {
	case p.Kind == dialogue.Turn && len(t.talk.List.Unread()) > 0:
		t.readOn()
	case p.Kind == dialogue.Turn && v.Battle.Open:
		t.press("enter")
	case v.Pending() == rules.WhatToPlan:
		t.both("plan", "enter", "")
	case p.Accept.Label == "propose" && p.Kind == dialogue.Form && len(t.lines)%3 == 0:
		open := func(o dialogue.Option) bool { return o.Barred == "" && o.Place == board.Nowhere && o.ID == "" }
		if i := slices.IndexFunc(p.Options, open); i >= 0 {
			pickLine("part", i)
			return
		}
		t.both("order", "enter", "")
	case p.Kind == dialogue.Form && v.Pending() == rules.NextRound:
		t.both("discard", "enter", "")
	case p.Kind == dialogue.Form:
		t.both("order", "enter", "")
	case v.Pending() == rules.WhichCard && v.Worked():
		pickLine("cards", len(t.lines)%min(2, len(p.Options)))
	case p.Kind == dialogue.Choice || v.Pending() == rules.WhichCard:
		t.both("choice", "enter", "")
	case p.Kind == dialogue.Turn:
		t.both("turn", "enter", "")
	case v.Pending() == rules.WhereToGo && p.Kind == dialogue.Step && !slices.ContainsFunc(p.Actions, retreats):
		t.both("result", "enter", "")
	default:
		t.answer()
	}
}

// BenchmarkOrderKey times a key of an order's form, with its frame.
func BenchmarkOrderKey(b *testing.B) {
	for name, keys := range map[string][2]string{"build": {"1 4 7", "1"}, "attack": {"2 1 a b", "c"}} {
		b.Run(name, func(b *testing.B) {
			d := playing(b, tracked, planned, "set area antiga-prime.1 zerg zergling*2 hydralisk*2")
			d.press(keys[0])
			for b.Loop() {
				deliver(d.app, keyPress(keys[1]))
				d.View()
			}
		})
	}
}
