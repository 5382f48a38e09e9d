package tui

import (
	"slices"

	"github.com/charmbracelet/x/ansi"

	"invader/internal/dialogue"
	"invader/internal/narrate"
)

// explanation is the guide, the glossary or a battle's rows.
type explanation struct {
	reader
	done string // what Enter is said to do
}

func (e *explanation) keys() []binding {
	others := slices.DeleteFunc(e.reader.keys(), func(b binding) bool { return b.is(keyEnter.label) })
	return append([]binding{keyEnter.does(e.done, e.pop)}, others...)
}

// explain opens a page of terms, in place of any other.
func (a *app) explain(page dialogue.Explanation) {
	if len(a.pages) > 0 {
		if _, open := a.top().(*explanation); open {
			a.pop()
		}
	}
	done, isGuide := "back", page.Title == dialogue.GuideTitle
	if isGuide {
		done = "play"
		if a.talk.Voice.Book != nil && a.talk.Voice.HasBoard() {
			page.Foot = keyHelp.label + " lists the keys, and the signs on the board."
		}
	}
	a.push(&explanation{done: done, reader: reader{app: a, title: page.Title, text: func(w int) []string {
		// A blank line parts the terms, if the page has room for that.
		if airy := a.look.explanation(page, w, true); len(airy) <= a.height-3 {
			return airy
		}
		return a.look.explanation(page, w, false)
	}}})
}

func (l *look) explanation(page dialogue.Explanation, w int, airy bool) (lines []string) {
	for _, part := range page.Parts {
		if part.Heading != "" {
			lines = append(lines, l.dim.Render(part.Heading))
		}
		for _, t := range part.Terms {
			lines = append(lines, l.term(t, w)...)
			if airy {
				lines = append(lines, "")
			}
		}
		if !airy {
			lines = append(lines, "")
		}
	}
	if page.Foot == "" {
		return lines[:max(0, len(lines)-1)]
	}
	return append(lines, wrap(l.dim.Render(page.Foot), w)...)
}

// term is its title and its text, with all but the first line set in.
func (l *look) term(t narrate.Term, w int) []string {
	lines := wrap(l.title.Render(t.Title+":")+" "+t.Text, w-1)
	return append(lines[:1], indent(" ", lines[1:])...)
}

// explainKeys open the guide and the glossary from any screen that is about a game, and has no other use for them.
func (a *app) explainKeys(taken []binding) []binding {
	if _, typing := a.top().(*textScreen); typing || a.talk.Subject(a.prompt) == nil {
		return nil
	}
	glossary := func() {
		shown := ansi.Strip(joinLines(a.frame[:max(0, len(a.frame)-1)])) // without the footer
		if len(a.pages) > 0 {
			a.explain(a.talk.GlossaryOf(nil, []string{shown}))
			return
		}
		a.explain(a.talk.Glossary(shown))
	}
	keys := []binding{
		keyGlossary.does("what the words mean", glossary).briefly("glossary"),
		keyGuide.does("how this works", func() { a.explain(a.talk.Guide()) }),
	}
	return slices.DeleteFunc(keys, func(b binding) bool {
		return slices.ContainsFunc(taken, func(other binding) bool { return other.is(b.label) })
	})
}

// mostLessons is how many a screen shows at once. A map or the player's books leave a small window room for one.
func (a *app) mostLessons() int {
	if v := a.talk.Voice; a.height < roomyHeight && (v.Program.Map != nil || v.Tracked()) {
		return 1
	}
	return 2
}

// taught is the top screen, with any lessons under it for which the checklist needs no further page.
func (a *app) taught(w, h int) []string {
	top, list := a.top(), &a.talk.List
	_, typing := top.(*textScreen)
	if !a.talk.Teaches() || len(a.pages) > 0 || typing || a.watch != nil {
		return top.view(w, h)
	}
	before := *list
	whole := top.view(w, h)
	after := *list
	due := a.talk.Lessons(a.prompt, list.Entries[min(list.First, list.Seen):list.Seen])
	for n := min(len(due), a.mostLessons()); n > 0; n-- {
		var strip []string
		for _, t := range due[:n] {
			strip = append(strip, hang(a.look.key.Render(" "+signLesson+" "), a.look.lesson(t), w)...)
		}
		room := h - len(strip)
		if room >= h*3/4 && a.pagesAt(before, w, room) <= a.pagesAt(before, w, h) {
			*list = before
			lines := block(top.view(w, room), w, room)
			a.talk.Taught(due[:n])
			return append(lines, strip...)
		}
	}
	*list = after
	return whole
}

func (l *look) lesson(t narrate.Term) string {
	return l.key.Render(t.Title+":") + " " + l.accent.Render(t.Text)
}

// pagesAt is how many pages a checklist would take on a screen of some size. It leaves the list at its end.
func (a *app) pagesAt(from dialogue.Checklist, w, h int) (pages int) {
	if _, lists := a.top().(turnScreen); !lists {
		return 0
	}
	list := &a.talk.List
	*list = from
	for a.top().view(w, h); len(list.Unread()) > 0 && pages < len(list.Entries); pages++ {
		list.TurnPage()
		a.top().view(w, h)
	}
	return pages
}
