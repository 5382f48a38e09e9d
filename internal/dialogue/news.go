package dialogue

import (
	"cmp"
	"slices"
	"strings"

	"invader/internal/narrate"
	"invader/rules/event"
)

// News is the role that a step takes when there is no board: it has been done, and is only read.
const News narrate.Role = "news"

// OnScreen tells whether the game is played with no board on the table.
func (d *Dialogue) OnScreen() bool { return d.Game != nil && d.Game.Tracked() && d.Prefs.NoBox }

// bookkeeping is the steps that only keep the table in order.
var bookkeeping = []event.Kind{
	event.Paid, event.WorkersBack, event.EventDrawn, event.Paired, event.Reminder, event.Collected,
}

// done is how each verb that opens an instruction opens the news of it.
var done = map[string]string{
	"Put": "Placed", "Move": "Moved", "Remove": "Removed", "Take": "Took", "Raise": "Raised", "Mark": "Marked",
	"Line": "Lined", "Lay": "Laid", "Stand": "Stood", "Clear": "Cleared", "Set": "Set", "Shuffle": "Shuffled",
	"Give": "You give", "Draw": "You draw", "Discard": "You discard", "Play": "You play", "Score": "You score",
	"Gain": "You gain", "Lose": "You lose",
}

var handiwork = strings.NewReplacer(
	", and give up its", ", and you lose its", ": swap it for ", ", and is now ", ", back to the box", "",
	", and shuffle your discards into your deck", "", " Count that in each skirmish.", "",
	". Shuffle any others", ". Shuffled any others",
)

// asNews words a checklist for a game with no board. In any other it changes nothing.
func (d *Dialogue) asNews(entries []narrate.Entry) (news []narrate.Entry) {
	if !d.OnScreen() {
		return entries
	}
	for _, e := range entries {
		if isStep(e) {
			layout := e.Event == event.Started && e.Side == ""
			if layout || isRetrace(entries) || slices.Contains(bookkeeping, e.Event) {
				continue
			}
			verb, rest, _ := strings.Cut(e.Text, " ")
			e.Role, e.Text = News, cmp.Or(done[verb], verb)+" "+handiwork.Replace(rest)
		}
		news = append(news, e)
	}
	return news
}

// checklist is a new one, as this game shows it.
func (d *Dialogue) checklist(entries []narrate.Entry) Checklist {
	return NewChecklist(d.asNews(entries))
}
