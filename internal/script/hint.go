package script

import (
	"invader/internal/ai/search"
	"invader/internal/game"
	"invader/internal/narrate"
	"invader/internal/notation"
	"invader/rules"
	"invader/rules/event"
)

// MayHint tells whether the program knows the player's side, and waits for a choice of theirs.
func MayHint(t rules.Table) bool {
	known := t.Tracked() || !t.HasBoard() && t.Program.Actions != nil
	return known && (t.Pending() == rules.WhatToPlan || t.Pending() == rules.WhichOrder)
}

// Hint is the expert's move in a game, with its words.
func Hint(g *game.Game) (rules.Move, []string, error) {
	if g.Table().Pending() == rules.NextRound {
		return nil, nil, g.Rules.Words.Refuse("the round is played; `regroup` first")
	}
	if !MayHint(g.Table()) {
		return nil, nil, g.Rules.Words.Refuse("there is no plan, order or action of yours to choose now; " +
			"ask when there is, in a game that keeps your side")
	}
	hint := search.HintFor(g)
	return hint.Move, narrate.VoiceOf(g).Hint(hint), nil
}

func (s *Session) hint(notation.Line) ([]narrate.Entry, error) {
	_, lines, err := Hint(s.History.Game)
	return printed(event.HintLine, lines), err
}
