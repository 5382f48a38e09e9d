package rules

import (
	"slices"

	"invader/internal/board"
	"invader/rules/combat"
)

// Question is what the rules are waiting for the player's seat to answer.
type Question uint8

// The questions.
const (
	GameOver      Question = iota
	WhichUnits             // an agent has sat down where units are unlisted
	WhatToPlan             // the next of the round's orders (P2)
	WhichOrder             // the player's next order; in the reported seat a person plays it on the table, and draws
	WhatToBuild            // the next part of a build order
	WhatToMove             // the next part of a move order
	WhatToStudy            // the next part of a research order
	NextCard               // the order has been given
	NextRound              // the round's last card is done
	WhoFights              // the player's units in the battle are unlisted, or their list is old
	WhichCard              // for the next skirmish
	WhoIsSplashed          // a splash has several victims to choose from
	WhereToGo              // the skirmishes are over
	WhatAnswer             // a written rule asks
)

const betweenCards board.Set[Question] = 1<<WhatToPlan | 1<<WhichOrder | 1<<NextCard | 1<<NextRound

// Pending is the question that is open.
func (t Table) Pending() Question {
	f := &t.Battle.Fight
	switch {
	case t.Over():
		return GameOver
	case t.Turn.Rest.Asking():
		return WhatAnswer
	case t.Order.Open():
		return orderQuestions[t.Order.Kind]
	case t.Battle.Open && (f.Count == 0 && !t.Undefended() || t.Unconfirmed()):
		return WhoFights
	case t.Seats[board.Player].Commanded && t.AllUnlisted() != 0:
		return WhichUnits
	case t.Battle.Open && f.Fought < f.Count:
		return WhichCard
	case t.Battle.Open:
		if _, splashing := t.PendingSplash(); splashing {
			return WhoIsSplashed
		}
		return WhereToGo
	case t.Dealt >= t.OrdersPerRound || t.Own.Plan.Lapsed:
		return NextRound
	case t.Ordered:
		return NextCard
	case t.Tracked():
		return t.nextOwn()
	}
	return WhichOrder
}

// Legal lists the moves that answer the open question. A person may also report what
// happened on the table, name their own units and cards, and correct anything.
func (e *Engine) Legal() (moves []Move) {
	switch e.Pending() {
	case WhichUnits:
		return e.legalDeployments()
	case WhichOrder:
		if !e.HasBoard() {
			return append(e.legalActions(), &Draw{})
		}
		return append(e.legalOrders(), e.legalActions()...)
	case WhatAnswer:
		return e.legalAnswers()
	case WhatToPlan:
		return e.legalPlans()
	case WhatToBuild, WhatToMove, WhatToStudy:
		return e.legalParts()
	case NextCard:
		return []Move{&Draw{}}
	case NextRound:
		return e.legalRegroups()
	case WhoFights:
		if listed := e.Battle.Players(); listed.Len() > 0 {
			moves = append(moves, &Muster{*listed})
		}
		return append(moves, &Outcome{Won: true}, &Outcome{})
	case WhichCard:
		return e.legalPlays()
	case WhoIsSplashed:
		splash, _ := e.PendingSplash()
		victims := e.Battle.Fight.Teams[splash.Camp].Force(splash.Victims)
		sorted := victims.Sorted()
		for _, u := range slices.Compact(sorted.Units()) {
			moves = append(moves, &Splash{u})
		}
	case WhereToGo:
		moves = append(moves, &Finish{})
		if e.MustRetreat() {
			for a := range e.Refuges().All() {
				moves = append(moves, &Finish{Retreat: a.Place()})
			}
		}
	}
	return moves
}

// Agent answers for the player's seat.
type Agent interface {
	// Choose gives a move for the open question. It is valid until the next call,
	// and an order's part until that order ends.
	Choose(Question) Move
}

// PlayOn has an agent play until so many more cards and their battles are done, or the game is over.
// Its moves go to apply, or with none straight to the engine.
func (e *Engine) PlayOn(agent Agent, cards int, apply func(Move) error) error {
	last := e.Played + cards
	for {
		open := e.Pending()
		if open == GameOver || e.Played >= last && betweenCards.Has(open) {
			return nil
		}
		var move Move
		if open == WhatAnswer {
			move = e.guess()
		} else {
			move = agent.Choose(open)
		}
		var err error
		if apply == nil {
			err = e.Apply(move)
		} else {
			err = apply(move)
		}
		if err != nil {
			return err
		}
	}
}

// Apply carries out a move.
func (e *Engine) Apply(m Move) error {
	err := m.Apply(e)
	if err == nil {
		e.Reckon()
	}
	if e.fault != nil {
		err, e.fault = e.fault, nil
	}
	return err
}

// MustRetreat tells whether a battle whose skirmishes are over leaves the player with units to move out.
func (t Table) MustRetreat() bool {
	b, room := &t.Battle, 0
	if b.HoldsGround() {
		return false
	}
	if winner, _ := t.Combat.Winner(&b.Fight, b.Attacker); winner == combat.Player {
		room = t.Limit(b.Area)
	}
	return b.Fight.Teams[combat.Player].Standing().Len() > room
}

// HoldsGround tells whether the player's units stay where they are even if they lose, as in an interception (H5).
func (b *Battle) HoldsGround() bool { return b.Attacker == combat.Player && b.AtHome() }

// HandOver gives the player's seat to an agent, or back to a person. An agent makes no move unseen,
// and gives an order of its own before the next card.
func (p *Position) HandOver(toAgent bool) {
	p.Seats[board.Player].Commanded = toAgent
	if toAgent && !p.Tracked() {
		p.Army.Sure, p.Ordered = p.Areas, false
	}
}
