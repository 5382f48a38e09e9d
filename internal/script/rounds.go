package script

import (
	"invader/internal/game"
	"invader/internal/history"
	"invader/internal/narrate"
	"invader/rules"
)

// With no board, a round that is played turns over by itself, as it does on the screen.

var errRegroupFirst = &rules.Refusal{
	What: "the round is played, and its end asks something or ends the game", Fix: "write `regroup` first",
}

func (s *Session) roundIsPlayed() bool {
	return s.boardless() && s.History.Game.Table().Pending() == rules.NextRound
}

// opensRound tells whether a move belongs to a round that has yet to begin.
func (s *Session) opensRound(move rules.Move) bool {
	switch move.(type) {
	case *rules.Draw, rules.Act:
		return s.roundIsPlayed()
	}
	return false
}

// nextRound is a copy of the game after its regroup.
func (s *Session) nextRound(luck game.Stated) (*history.History, error) {
	trial := s.History.Scratch()
	_, err := trial.Do(game.Command{Move: rules.Regroup{}, Luck: luck})
	if err != nil && !luck.OwnDice {
		return nil, err
	}
	if err != nil || trial.Game.Table().Ready() != nil {
		return nil, errRegroupFirst
	}
	return trial, nil
}

// regroupAndDo tries both on a copy first, so that a command that fails leaves the round as it was.
func (s *Session) regroupAndDo(c game.Command) ([]narrate.Entry, error) {
	luck := game.Stated{OwnDice: c.Luck.OwnDice}
	trial, err := s.nextRound(luck)
	if err != nil {
		return nil, err
	}
	if _, err := trial.Do(c); err != nil {
		return nil, err
	}
	turned, err := s.Do(game.Command{Move: rules.Regroup{}, Luck: luck})
	if err != nil {
		return nil, err
	}
	entries, err := s.Do(c)
	return append(turned, entries...), err
}
