package script

import (
	"slices"
	"strings"

	"invader/internal/names"
	"invader/internal/narrate"
	"invader/internal/notation"
	"invader/internal/recap"
	"invader/internal/share"
	"invader/rules"
	"invader/rules/event"
)

// startByCode is `new code=CODE`. The code's groups may stand apart.
func (s *Session) startByCode(line notation.Line) ([]narrate.Entry, error) {
	for _, o := range line.Options {
		if o.Key != "code" && o.Key != "seat" {
			what := "a code is the whole set-up, bar the seat"
			return nil, &rules.Refusal{What: what, Fix: "take out " + names.Printable(o.Key) + "="}
		}
	}
	g, err := share.Read(strings.Join(slices.Concat(line.Values("code"), line.Words[1:]), ""))
	if err != nil {
		return nil, err
	}
	switch seat := names.Fold(strings.Join(line.Values("seat"), ",")); {
	case seat == "":
	case g.Rules.HasBoard() && (seat == "tracked" || seat == "reported"):
		g.Seat(seat == "tracked")
	default:
		what := "this game has no seat " + names.Quote(seat)
		return nil, &rules.Refusal{What: what, Fix: "on a board, write seat=reported or seat=tracked"}
	}
	return s.Start(g.Rules, g.Command())
}

func (s *Session) code(notation.Line) ([]narrate.Entry, error) {
	g := share.Of(s.History.Game)
	text := strings.TrimSpace("This game's code is " + g.Code() + ". " + g.Caveat())
	return printed(event.LookLine, []string{text}), nil
}

func (s *Session) recap(notation.Line) ([]narrate.Entry, error) {
	lines := recap.Of(s.History.Past()).Aloud()
	if lines == nil {
		lines = []string{"There is nothing to look back on yet."}
	}
	return printed(event.LookLine, lines), nil
}
