package script

import (
	"slices"
	"strings"

	"invader/internal/ai/estimate"
	"invader/internal/game"
	"invader/internal/narrate"
	"invader/internal/notation"
	"invader/internal/sim"
	"invader/rules"
	"invader/rules/combat"
	"invader/rules/event"
)

func (s *Session) odds(line notation.Line) ([]narrate.Entry, error) {
	if r := s.History.Game.Rules; !r.HasBoard() {
		return nil, r.Words.Refuse("this game has no battles to weigh; `tables` lists what it has")
	}
	weigh := attackOdds
	if g := s.History.Game; g.Battle.Open && line.Blank() {
		weigh = battleOdds
	} else if g.Battle.Open {
		weigh = cardOdds
	}
	lines, err := weigh(s.History.Game.Fork(), line)
	return printed(event.OddsLine, lines), err
}

func (s *Session) forecast(notation.Line) ([]narrate.Entry, error) {
	f, err := sim.Foresee(s.History)
	if err != nil {
		return nil, err
	}
	return printed(event.ForecastLine, f.Lines()), nil
}

// attackOdds opens the battle on a spare game, and weighs that.
func attackOdds(g *game.Game, line notation.Line) ([]string, error) {
	noUnits := len(line.Words) == 1 && line.Values("units") == nil
	if len(line.Words) == 0 || strings.Contains(line.Verb(), "/") || noUnits {
		return nil, g.Rules.Words.Refuse("with no battle open, `odds` weighs an attack; " +
			"write `odds AREA UNIT…` with the {units} that you would send")
	}
	if line.Verb() != "intercept" && line.Verb() != "move" {
		line = notation.Line{Words: []string{"attack", line.Verb()}, Options: line.Options}.With("units",
			line.Words[1:]...)
	}
	c, err := notation.Parse(g, line)
	if err != nil {
		return nil, err
	}
	if attack, ok := c.Move.(*rules.Attack); ok && g.Tracked() {
		c.Move = supposed{attack}
	}
	odds, fought := estimate.Opening(&g.Engine, c.Move)
	if err := g.Apply(c); err != nil {
		return nil, err
	}
	switch v := narrate.VoiceOf(g); {
	case !g.Battle.Open:
		return []string{"There would be no battle: nobody defends."}, nil
	case fought:
		return []string{v.Stakes(), v.BattleOdds(odds)}, nil
	}
	return battleOdds(g, notation.Line{})
}

// supposed is an attack in the tracked seat by any units, whether or not an order could bring them there now.
type supposed struct{ *rules.Attack }

func (m supposed) Apply(e *rules.Engine) error {
	e.Order = rules.Order{Assault: m.Area.Place(), Attackers: m.Units}
	return m.Attack.Apply(e)
}

func battleOdds(g *game.Game, _ notation.Line) ([]string, error) {
	if g.Battle.Fight.Count == 0 {
		return nil, g.Rules.Words.Refuse("odds need your {units} in this battle; " +
			"list them with `battle units UNIT…`, or in their {area} before it")
	}
	v := narrate.VoiceOf(g)
	return []string{v.Stakes(), v.BattleOdds(estimate.Battle(g.Table()))}, nil
}

func cardOdds(g *game.Game, line notation.Line) ([]string, error) {
	c, err := notation.Parse(g, notation.Line{
		Words: append([]string{"battle", "play"}, line.Words...), Options: line.Options,
	})
	if err != nil {
		return nil, err
	}
	// Playing the card on a spare game refuses whatever playing it would.
	if err := g.Fork().Apply(c); err != nil {
		return nil, err
	}
	t, v := g.Table(), narrate.VoiceOf(g)
	chances := func(card combat.Hand) string { return v.CardChances(t.Combat.CardOdds(&t.Battle.Fight, card)) }
	if play, held := c.Move.(rules.PlayCards); held {
		lines := []string{v.BattleOdds(estimate.Battle(t, play.Cards))}
		if play.Cards != 0 {
			lines = slices.Insert(lines, 0, chances(t.HandOf(int(t.Battle.Fight.Fought), play.Cards)))
		}
		return lines, nil
	}
	if card := c.Move.(*rules.Skirmish).Card; card != nil {
		return []string{chances(*card)}, nil
	}
	return battleOdds(g, line)
}
