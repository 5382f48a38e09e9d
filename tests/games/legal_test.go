package games

import (
	"reflect"
	"slices"
	"testing"
	"unsafe"

	"invader/internal/board"
	"invader/internal/game"
	"invader/packs"
	"invader/rules"
)

// anyMove is an agent that takes any move that is offered.
type anyMove struct{ *match }

func (a anyMove) Choose(open rules.Question) rules.Move {
	if open == rules.WhichOrder {
		a.Table().Collect()
	}
	legal := a.Engine.Legal()
	if len(legal) == 0 {
		a.fail("question %d has no answer", open)
	}
	return legal[a.luck.Intn(len(legal))]
}

func TestEveryLegalMoveIsAcceptedAndEndsTheGame(t *testing.T) {
	everyGame(t, 40, func(m *match) {
		m.run(m.Game, m.opening())
		m.LastRound = 6
		m.HandOver(m.oneIn(2))
		moves := 0
		err := m.Engine.PlayOn(anyMove{m}, longestGame, func(move rules.Move) error {
			if moves++; moves > 10*longestGame {
				m.fail("the game does not end")
			}
			if m.Order.Open() && m.oneIn(4) {
				m.checkOthersAreRefused()
			}
			if err := m.Do(move); err != nil {
				return err
			}
			return m.Engine.Audit()
		})
		if err != nil || !m.Over() {
			m.fail("%v", err)
		}
	})
}

// checkOthersAreRefused tries parts of an order at random. Those that Legal does not list must change nothing.
func (m *match) checkOthersAreRefused() {
	f := m.Table().Faction(board.Player)
	area := func() board.Area { return board.Area(m.luck.Bit(uint64(m.Areas))) }
	unit := f.Units[m.luck.Intn(len(f.Units))]
	legal, before := m.Engine.Legal(), m.State()
	for _, move := range []rules.Move{
		&rules.Recruit{Unit: unit, To: area()}, &rules.March{Unit: unit, From: area(), To: area()},
		rules.Found{Area: area()}, rules.Raise{Building: board.Building(m.luck.Intn(len(f.Buildings)))},
		&rules.Begin{Token: rules.Token{Kind: rules.BuildOrder}}, &rules.Attack{Area: area()}, &rules.Draw{}, rules.Regroup{},
		rules.EndOrder{},
	} {
		if slices.ContainsFunc(legal, func(l rules.Move) bool { return reflect.DeepEqual(l, move) }) {
			continue
		}
		if m.Do(move) == nil || m.State() != before {
			m.fail("%#v is not offered, and is accepted", move)
		}
	}
}

func TestAClassicGameCarriesLittle(t *testing.T) {
	g := game.New(must(packs.Load(game.Recipe{})))
	if size := unsafe.Sizeof(g.State()); size > 6<<10 || g.Engine.Hooks != nil || g.Advisor != nil {
		t.Errorf("its state is %d bytes, with the hooks %v", size, g.Engine.Hooks)
	}
}
