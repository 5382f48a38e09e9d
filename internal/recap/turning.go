package recap

import (
	"fmt"
	"slices"
	"strings"

	"invader/internal/board"
	"invader/internal/names"
	"invader/internal/narrate"
	"invader/rules/event"
)

// measure is one side of how the player stood after a round.
type measure func(round) int

func score(r round) int    { return r.Score }
func income(r round) int   { return r.Income }
func standing(r round) int { return r.Standing }
func ground(r round) int   { return r.Held.Len() }

// The ways that a measure moves.
const up, down = 1, -1

// steepest is the place of the round in which a measure moved furthest one way, or 0. It is the earliest on a tie.
func (r *review) steepest(of measure, way int, counts func(i int) bool) (best int) {
	most := 0
	for i := 1; i < len(r.rounds); i++ {
		move := way * (of(r.rounds[i]) - of(r.rounds[i-1]))
		if move > most && counts(i) {
			best, most = i, move
		}
	}
	return best
}

// swing is the steepest move that was never undone. The first and the last round serve only if no other does.
func (r *review) swing(of measure, way int) int {
	lasts := func(i int) bool {
		undone := func(later round) bool { return way*(of(later)-of(r.rounds[i-1])) <= 0 }
		return !slices.ContainsFunc(r.rounds[i:], undone)
	}
	if i := r.steepest(of, way, func(i int) bool { return 1 < i && i < len(r.rounds)-1 && lasts(i) }); i > 0 {
		return i
	}
	return r.steepest(of, way, func(int) bool { return true })
}

// turningPoint is the round that did most to bring about the result, or 0.
func (r *review) turningPoint() (int, Note) {
	note, way := Note{Label: "Turning point"}, up
	if r.Over() && !r.Won() {
		way = down
	}
	type account struct {
		of     measure
		wanted bool
		words  string
	}
	accounts := []account{
		{income, r.goesByPoints(), "Your {points} a round go"},
		{standing, r.hasStanding(), "Your standing goes"},
		{ground, r.HasBoard(), "Your {areas} go"},
	}
	for _, a := range accounts {
		if i := r.swing(a.of, way); i > 0 && a.wanted {
			now := r.rounds[i]
			note.Text = inRound(now.Round, r.news(i), r.change(a.words, a.of, i))
			return now.Round, note
		}
	}
	if r.HasBoard() || r.hasStanding() {
		note.Text = "None stands out."
	}
	return 0, note
}

// change says how a measure moved in a round. Its minus is a true one, at which no line breaks.
func (r *review) change(subject string, of measure, i int) string {
	span := fmt.Sprintf(" from %d to %d.", of(r.rounds[i-1]), of(r.rounds[i]))
	return r.Say(subject) + strings.ReplaceAll(span, "-", "−")
}

func inRound(round int, sentences ...string) string {
	return strings.Join(strings.Fields(fmt.Sprintf("Round %d. %s", round, strings.Join(sentences, " "))), " ")
}

// news is the areas that changed hands in a round, or else its first card.
func (r *review) news(i int) string {
	was, now := r.rounds[i-1].Held&r.Areas, r.rounds[i].Held&r.Areas
	if scoring := (was ^ now) & r.Conquest; scoring != 0 && r.goesByPoints() {
		was, now = was&scoring, now&scoring
	}
	var deeds []string
	if taken := now &^ was; taken != 0 {
		deeds = append(deeds, "take "+r.few(taken))
	}
	if lost := was &^ now; lost != 0 {
		deeds = append(deeds, "lose "+r.few(lost))
	}
	if deeds != nil {
		return "You " + strings.Join(deeds, ", and ") + "."
	}
	for _, e := range r.rounds[i].told {
		if e.Event == event.Drew && e.Role == narrate.Note {
			return e.Text
		}
	}
	return ""
}

// few names some areas, or counts many.
func (r *review) few(areas board.Areas) string {
	if areas.Len() > 2 {
		return r.Words.Count(areas.Len(), "area")
	}
	return names.And(names.Each(areas.All(), r.ShortArea))
}

// bestTurn is the round in which the player gained most, the turning point apart.
func (r *review) bestTurn(turning int) Note {
	note, of, words := Note{Label: "Best turn"}, standing, "Your standing goes"
	if r.HasBoard() && !r.hasStanding() {
		of, words = ground, "Your {areas} go"
	}
	i := r.steepest(of, up, func(i int) bool { return r.rounds[i].Round != turning })
	if i == 0 {
		return r.busiest()
	}
	now := r.rounds[i]
	note.Text = inRound(now.Round, r.deeds(i), r.change(words, of, i))
	return note
}

// deeds is the player's first actions in a round, without their costs, or else its news.
func (r *review) deeds(i int) string {
	const most = 3
	var done []string
	for _, e := range r.rounds[i].told {
		deed, _, _ := strings.Cut(e.Text, ". ")
		deed = strings.TrimSuffix(deed, ".") + "."
		if e.Event == event.Acted && len(done) < most && !slices.Contains(done, deed) {
			done = append(done, deed)
		}
	}
	if done == nil {
		return r.news(i)
	}
	return strings.Join(done, " ")
}

// busiest is the round with most to do, for a game in which nothing measured has risen.
func (r *review) busiest() Note {
	note, most := Note{Label: "Busiest turn"}, 0
	for i := 1; i < len(r.rounds); i++ {
		steps := count(r.rounds[i].told, func(e narrate.Entry) bool { return e.Role == narrate.Step })
		if steps > most && len(r.rounds) > 2 {
			most = steps
			note.Text = inRound(r.rounds[i].Round, r.deeds(i), "It has "+names.Count(steps, "step", "steps")+".")
		}
	}
	return note
}
