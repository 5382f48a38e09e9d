package dialogue

import (
	"fmt"
	"slices"

	"invader/internal/board"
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
		if opens && e.Event == event.RoundBegan {
			news, opens = append(news, d.goal()...), false
		}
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

// goal says how the game is won on points, if it is, to a player who may have no rule book.
func (d *Dialogue) goal() []narrate.Entry {
	v, end := d.Voice, "the time that the event cards end the game"
	if v.Target == 0 {
		return nil
	}
	if !v.EndsByCards() {
		end = fmt.Sprint("the end of round ", v.LastRound)
	}
	const text = "Hold {areas} that yield {points} (%s), to score them at each {regroup}. You need %d by %s."
	return []narrate.Entry{{Role: News, Text: d.say(text, v.Resources[board.Points].Symbol, v.Target, end)}}
}

// checklist is a new one, as this game shows it.
func (d *Dialogue) checklist(entries []narrate.Entry) Checklist {
	return NewChecklist(d.AsNews(entries))
}
