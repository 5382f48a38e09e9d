package games

import (
	"slices"
	"strings"
	"testing"

	"github.com/aymanbagabas/go-udiff"

	"invader/internal/game"
	"invader/internal/notation"
	"invader/packs"
	"invader/rules"
)

// With every path taken, swapped invaders have nowhere to step aside unless they do so first.
func TestShowWithSwappedPaths(t *testing.T) {
	m := newMatch(t, must(packs.Load(game.Recipe{})), 0)
	for line := range strings.Lines(`new player=zerg planets=abaddon:1,braken:1,halcyon:1 pick=path-1,path-2
		set active terran path-3
		set line path-1 empty
		set active protoss path-1
		set line path-2 empty
		set active terran path-2
		set line path-3 terran marine`) {
		m.run(m.Game, line)
	}
	m.checkShow()
}

func TestShowWithOneCopyOfACardInPlayAndOneInTheHand(t *testing.T) {
	m := newMatch(t, must(packs.Load(game.Recipe{})), 0)
	for line := range strings.Lines(`new player=terran seat=tracked seed=1 planets=pridewater,braken,halcyon
		set technology bunker yes
		set area braken.2 player marine
		set area braken.3 zerg zergling
		move marine from braken.2 to braken.3
		set hand-cards 7 bunker bunker
		battle play card=7 with=bunker roll=1`) {
		m.run(m.Game, line)
	}
	piles := m.shown().Own.Piles
	if piles.InPlay.Len() != 2 || piles.Hand.Len() != 1 || piles.InPlay&piles.Hand != 0 {
		t.Errorf("`show` gives the piles %+v", piles)
	}
}

func TestShowRebuildsThePosition(t *testing.T) {
	everyGame(t, 8, func(m *match) {
		m.play(func(c game.Command) {
			if _, regrouped := c.Move.(rules.Regroup); regrouped {
				m.checkShow()
			}
		})
	})
}

// shown is the game that `show` gives.
func (m *match) shown() *game.Game {
	rebuilt := game.New(m.Rules)
	for _, line := range append([]string{notation.Spell(m.Game, m.Opening())}, notation.Show(m.Game)...) {
		if !strings.HasPrefix(line, "#") {
			m.run(rebuilt, line)
		}
	}
	return rebuilt
}

func (m *match) checkShow() {
	rebuilt := m.shown()
	same := rebuilt.Board == m.Board && slices.Equal(notation.FactTexts(rebuilt), notation.FactTexts(m.Game)) &&
		rebuilt.Played == m.Played
	for side := range m.Sides.All() {
		same = same && rebuilt.Seats[side] == m.Seats[side]
	}
	if !same {
		m.fail("`show` gives another position:\n%s",
			udiff.Unified("played", "shown", dump(new(m.State())), dump(new(rebuilt.State()))))
	}
	if m.Tracked() && !notation.SameMoment(rebuilt, m.Game) {
		m.fail("`show` loses the battle or the turn")
	}
}
