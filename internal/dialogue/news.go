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
	return d.Game != nil && d.Game.Tracked() && (d.Prefs.NoBox || d.Watched)
}

// AsNews words a checklist for a game with no board. In any other it changes nothing.
func (d *Dialogue) AsNews(entries []narrate.Entry) (news []narrate.Entry) {
	if !d.OnScreen() {
		return entries
	}
	opens := slices.ContainsFunc(entries, func(e narrate.Entry) bool { return e.Event == event.Started && isStep(e) })
	for i, e := range narrate.News(entries) {
		opens = opens && e.Event != event.RoundBegan
		switch {
		case !isStep(entries[i]):
		case e.Role == narrate.Detail || e.Event == event.EventDrawn || isRetrace(entries):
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

// checklist is a new one, as this game shows it.
func (d *Dialogue) checklist(entries []narrate.Entry) Checklist {
	return NewChecklist(d.AsNews(entries))
}
