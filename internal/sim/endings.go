package sim

import (
	"fmt"

	"invader/rules"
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

// ending is a way for a pack's games to end.
type ending struct {
	Name   string `json:"name"`
	Result string `json:"result,omitempty"` // of one of the pack's own
	Text   string `json:"text"`

	cell *int64
}

func endingsOf(b *rules.Book, t *tally) (all []ending) {
	if b.Target > 0 {
		for _, e := range pointEndings {
			all = append(all, ending{e.cause.String(), "", b.Words.Say(e.text), &t.endings[e.cause]})
		}
	}
	for i, e := range b.Program.Endings {
		result := event.WrittenLoss.String()
		if e.Won {
			result = event.WrittenWin.String()
		}
		all = append(all, ending{e.ID, result, result + ": " + e.ID, &t.ownEndings[i]})
	}
	if b.Target == 0 {
		text := fmt.Sprint("undecided after round ", len(t.lasted))
		all = append(all, ending{event.Undecided.String(), "", text, &t.endings[event.Undecided]})
	}
	return all
}

func (s *Summary) addEndings(a *account) {
	for i, e := range a.Legend.Endings {
		s.Endings = append(s.Endings, Ending{e.Name, a.list(ofEndings).Counts[i], e.Result, e.Text})
	}
	if a.Legend.Target == 0 {
		s.Undecided = &Undecided{s.Endings[len(s.Endings)-1].Count, a.Legend.Rounds}
	}
}
