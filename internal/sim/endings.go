package sim

import (
	"fmt"

	"invader/rules/event"
)

// Ending is how many games ended in one way.
type Ending struct {
	Name   string `json:"name"`
	Count  int64  `json:"count"`
	Result string `json:"result,omitempty"` // of one of the pack's own: won or lost

	text string
}

// Undecided is the games that nothing had ended by the last round. They are neither wins nor losses.
type Undecided struct {
	Games int64 `json:"games"`
	Round int   `json:"after_round"`
}

// pointEndings words each way in which a game with a target ends (T5, T6).
var pointEndings = []struct {
	cause event.Ending
	text  string
}{
	{event.EnoughPoints, "won with enough {points}"}, {event.TooFewPoints, "lost with too few {points}"},
	{event.WipedOut, "lost with no {unit} and no {base}"}, {event.Starved, "lost with every scoring {area} {depleted}"},
}

func (s *Summary) addEndings(t *tally) {
	b := s.book
	if b.Target > 0 {
		for _, e := range pointEndings {
			s.Endings = append(s.Endings, Ending{e.cause.String(), t.endings[e.cause], "", b.Words.Say(e.text)})
		}
	}
	for i, e := range b.Program.Endings {
		result := event.WrittenLoss.String()
		if e.Won {
			result = event.WrittenWin.String()
		}
		s.Endings = append(s.Endings, Ending{e.ID, t.ownEndings[i], result, result + ": " + e.ID})
	}
	if b.Target == 0 {
		s.Undecided = &Undecided{t.endings[event.Undecided], len(t.lasted)}
		text := fmt.Sprint("undecided after round ", s.Undecided.Round)
		s.Endings = append(s.Endings, Ending{event.Undecided.String(), s.Undecided.Games, "", text})
	}
}

func (s *Summary) share(games int64) string { return percent(ratio(games, s.Games)) }

func (s *Summary) writeEndings(p *page) {
	p.heading("How the games end")
	var rows []string
	for _, e := range s.Endings {
		rows = append(rows, fmt.Sprintf("%6s\t%s", s.share(e.Count), e.text))
	}
	p.columns(rows)
	if u := s.Undecided; u != nil && u.Games > 0 {
		p.wrapped("  ", "An undecided game is neither a win nor a loss. --rounds N plays longer ones.")
	}
}

// compareEndings lists each variant's, if any has other endings than those on points.
func (r *Report) compareEndings(p *page) {
	var rows []string
	written := false
	for _, s := range r.Summaries() {
		written = written || s.book.Program.Endings != nil || s.Undecided != nil
		name := s.Name
		for _, e := range s.Endings {
			if e.Count > 0 {
				rows = append(rows, fmt.Sprintf("%s\t%6s\t%s", name, s.share(e.Count), e.text))
				name = ""
			}
		}
	}
	if written {
		p.heading("How the games end")
		p.columns(rows)
	}
}
