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
		m.tracks = m.oneIn(2)
		m.run(m.Game, m.opening())
		if !m.Tracked() {
			m.LastRound = 6
		}
		m.HandOver(m.oneIn(2))
		moves := 0
		err := m.Engine.PlayOn(anyMove{m}, longestGame, func(move rules.Move) error {
			if moves++; moves > 10*longestGame {
				m.fail("the game does not end")
			}
			if m.oneIn(8) {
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

// checkOthersAreRefused tries moves at random. Those that Legal does not list must change nothing.
func (m *match) checkOthersAreRefused() {
	legal, before := m.Engine.Legal(), m.State()
	for _, move := range m.rivals() {
		if slices.ContainsFunc(legal, func(l rules.Move) bool { return reflect.DeepEqual(l, move) }) {
			continue
		}
		if m.Do(move) == nil || m.State() != before {
			m.fail("%#v is not offered, and is accepted", move)
		}
	}
}

// rivals is moves that only Legal could allow now. A script may draw, regroup or give an order out of turn.
func (m *match) rivals() (moves []rules.Move) {
	t := m.Table()
	if !t.HasBoard() {
		return nil
	}
	token := rules.Token{
		Kind: oneOf(&m.rambler, rules.OrderKinds[:]...), Planet: t.PlanetOf(m.area(0)), Gold: m.oneIn(2),
	}
	open := t.Pending()
	if t.Order.Open() {
		moves = append(m.anyParts(), &rules.Attack{Area: m.area(0)}, &rules.Draw{}, rules.Regroup{}, rules.EndOrder{})
	}
	if t.Order.Open() || t.Tracked() && (open == rules.WhichOrder || t.Battle.Open) {
		moves = append(moves, &rules.Begin{Token: token})
	}
	if !t.Worked() {
		return moves
	}
	card := func() rules.Cards { return board.Only(rules.Card(m.luck.Intn(len(t.Kit().Cards)))) }
	first := card()
	moves = append(moves, rules.PlayCards{Cards: first}, rules.PlayCards{Cards: first | card()})
	if open == rules.WhatToPlan || t.Own.Plan.Fixed {
		moves = append(moves, &rules.PlanOrder{Token: token})
	}
	if open == rules.WhichOrder && t.Own.Plan.Fixed {
		moves = append(moves, rules.Pass{Planet: token.Planet.Place()})
	}
	if open == rules.NextRound && t.Unread() == 0 {
		event := &t.Clock.Cards[m.luck.Intn(len(t.Clock.Cards))]
		moves = append(moves, rules.Discard{Cards: card()}, rules.ReadEvents{})
		if t.Playable() != 0 {
			moves = append(moves, rules.Regroup{Event: event})
		}
	}
	return moves
}

// anyParts is a part of each kind, of any order.
func (m *match) anyParts() []rules.Move {
	t := m.Table()
	f := t.Faction(board.Player)
	unit := oneOf(&m.rambler, f.Units...)
	parts := []rules.Move{
		&rules.Recruit{Unit: unit, To: m.area(0)}, &rules.March{Unit: unit, From: m.area(0), To: m.area(0)},
		rules.Found{Area: m.area(0)}, rules.Raise{Building: board.Building(m.luck.Intn(len(f.Buildings)))},
		rules.Hire{}, rules.Launch{To: t.PlanetOf(m.area(0))}, rules.DrawCards{}, rules.SwitchShield{},
		&rules.MoveBase{From: m.area(t.Bases(board.Player)), To: m.area(0)}, &rules.Overwork{Area: m.area(0)},
	}
	if !t.Worked() {
		return parts
	}
	return append(parts, rules.Fit{Module: rules.ModuleID(m.luck.Intn(len(t.Kit().Modules)))},
		rules.Study{Technology: rules.TechnologyID(m.luck.Intn(len(t.Kit().Technologies))), Keep: m.oneIn(2)})
}

func TestAClassicGameCarriesLittle(t *testing.T) {
	g := game.New(must(packs.Load(game.Recipe{})))
	if size := unsafe.Sizeof(g.State()); size > 6<<10 || g.Engine.Hooks != nil || g.Advisor != nil {
		t.Errorf("its state is %d bytes, with the hooks %v", size, g.Engine.Hooks)
	}
}
