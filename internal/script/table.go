package script

import (
	"cmp"
	"slices"
	"strings"

	"invader/internal/combat"
	"invader/internal/event"
	"invader/internal/game"
	"invader/packs"
	"invader/rules"
)

// This file is what the full screen and the plain dialogue both need to know before they ask.

// RecentSteps bounds every look back, so that a long game is as quick as a short one.
const RecentSteps = 120

// EndIsDue tells whether the last End card was counted after the regroup in which it was played.
func EndIsDue(t rules.Table) bool { return t.Dealt == 0 && t.Round > 1 && t.Ends >= t.EndCards }

// HoldsGround tells whether the player's units stay where they are even if they lose, as in an interception (H5).
func HoldsGround(b *rules.Battle) bool { return b.Attacker == combat.Player && b.AtHome() }

// MustRetreat tells whether a battle whose skirmishes are over leaves the player with units to move out.
func MustRetreat(t rules.Table) bool {
	b, room := &t.Battle, 0
	if HoldsGround(b) {
		return false
	}
	if winner, _ := t.Combat.Winner(&b.Fight, b.Attacker); winner == combat.Player {
		room = t.Limit(b.Area)
	}
	return b.Fight.Teams[combat.Player].Standing().Len() > room
}

// ArmyLimit is the most units that the player may have in the open battle.
func ArmyLimit(t rules.Table) int {
	if t.Battle.AtHome() {
		return t.Limit(t.Battle.Area)
	}
	return t.Limit(t.Battle.Area) + t.Overrun
}

// LastArmy is the units that the player last named for a battle, as far as they fit one for an area.
func (s *Session) LastArmy(a event.Area, limit int) (army event.Force) {
	g := s.History.Game
	t := g.Table()
	c, err := g.Parse(game.Line{Words: []string{"attack", t.AreaID(a)}}.With("units", s.lastNamed()...))
	if attack, ok := c.Move.(*game.Attack); ok && err == nil {
		for _, u := range attack.Units.Units() {
			if t.Admits(a, u) && army.Len() < limit {
				army.Push(u)
			}
		}
	}
	return army
}

func (s *Session) lastNamed() []string {
	steps := 0
	for step := range s.History.Steps {
		line, _ := game.Cut(step.Typed) // it was run once
		if strings.HasPrefix(step.Typed, "battle units ") {
			return line.Words[2:]
		}
		if steps++; line.Values("units") != nil || steps == RecentSteps {
			return line.Values("units")
		}
	}
	return nil
}

// Overlays is a pack's overlays in the order that a set-up offers them, and the faults of those it leaves out.
func Overlays(pack *packs.Pack) (overlays []packs.Overlay, faults []error) {
	for _, name := range pack.OverlayNames() {
		if o, err := pack.Overlay(name); err == nil {
			overlays = append(overlays, o)
		} else {
			faults = append(faults, err)
		}
	}
	order := []packs.Kind{packs.Expansion, packs.Difficulty, packs.HouseRule}
	slices.SortStableFunc(overlays, func(a, b packs.Overlay) int {
		return cmp.Compare(slices.Index(order, a.Kind), slices.Index(order, b.Kind))
	})
	return overlays, faults
}
