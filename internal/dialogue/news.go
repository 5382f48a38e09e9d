package dialogue

import (
	"slices"

	"invader/internal/narrate"
	"invader/rules/event"
)

// News is the role that a step takes when there is no board: it has been done, and is only read.
const News narrate.Role = "news"

// OnScreen tells whether the game is played with no board on the table.
func (d *Dialogue) OnScreen() bool {
	return d.Game != nil && d.Game.Tracked() && (d.Watched || d.Session.History.NoBoard)
}

// AsNews words what the program has done itself as news: with no board, all of a checklist.
func (d *Dialogue) AsNews(entries []narrate.Entry) (news []narrate.Entry) {
	if !d.OnScreen() {
		return d.withKeptEvents(entries)
	}
	opens := slices.ContainsFunc(entries, func(e narrate.Entry) bool { return e.Event == event.Started && isStep(e) })
	for i, e := range narrate.News(entries) {
		opens = opens && e.Event != event.RoundBegan
		switch {
		case !isStep(entries[i]):
		case e.Role == narrate.Detail || isRoundsEvent(e) || isRetrace(entries):
			continue
		case opens && !d.style.Lines && e.Event != event.Said: // the screen shows how the game is set out
			continue
		default:
			e.Role = News
		}
		news = append(news, e)
	}
	return news
}

// withKeptEvents spares a player with a box the drawing of event cards that only the program has.
func (d *Dialogue) withKeptEvents(entries []narrate.Entry) []narrate.Entry {
	if d.Game == nil || !d.Game.Tracked() || !d.Game.Own.Events.Kept {
		return entries
	}
	entries = slices.Clone(entries)
	for i := range entries {
		if e := &entries[i]; e.Event == event.EventDrawn && isStep(*e) {
			e.Role, e.Text = narrate.Note, d.say("I draw an event card for you, to be read at the {regroup}.")
		}
	}
	return entries
}

// isRoundsEvent tells whether an entry draws the event card that every round opens with, which is no news.
func isRoundsEvent(e narrate.Entry) bool {
	return e.Event == event.EventDrawn && slices.Contains(e.Rules, event.T1.String())
}

// checklist is a new one, as this game shows it.
func (d *Dialogue) checklist(entries []narrate.Entry) Checklist {
	if d.Game != nil && d.Game.Rules.Program.Map != nil && !d.style.Lines { // a map leaves few lines to read in
		entries = narrate.FoldDraws(entries)
	}
	return NewChecklist(d.AsNews(entries))
}
