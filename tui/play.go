package tui

import (
	"slices"

	"invader/internal/dialogue"
)

// turnScreen is the main screen: the board and the checklist.
type turnScreen struct {
	*app
	ask dialogue.Prompt
}

func (t turnScreen) view(w, h int) []string { return t.table(t.look.spans(t.ask.Message...)[0], w, h) }

func (t turnScreen) legend() [][2]string { return t.scene().legend() }

func (t turnScreen) keys() []binding {
	list, enter := &t.talk.List, t.bind(t.ask.Accept)
	if len(list.Unread()) > 0 {
		enter = []binding{keyEnter.does("read on", list.TurnPage), keyPass.does("pass the rest", func() {
			list.Seen = len(list.Entries)
			t.answered(t.ask.Accept.Do())
		}).quietly()}
	}
	// What this moment alone offers comes before "why", and what is always there after it.
	usual := slices.IndexFunc(t.ask.Actions, func(a dialogue.Action) bool {
		return !slices.Contains([]dialogue.Verb{dialogue.End, dialogue.Reorder, dialogue.Intercept}, a.Verb)
	})
	entry, listed := list.Current()
	return slices.Concat(
		enter,
		when(list.Todo() >= 0, keySpace.does("tick off a step", list.Tick).briefly("tick")),
		t.bind(t.ask.Actions[:usual]...),
		when(listed, keyWhy.does("why", func() { t.why(entry) })),
		t.bind(t.ask.Actions[usual:]...),
		when(len(list.Entries) > 1, keyUpDown.steps("move in the checklist", list.Move).quietly()),
		t.commonKeys())
}

// commonKeys work on the battle screen too.
func (a *app) commonKeys() []binding {
	options := func() error { return a.talk.Ask(a.options) }
	command := func() error { return a.talk.AskCommand("") }
	return append(a.insightKeys(),
		keyLog.does("log", a.openLog),
		keyOptions.does("own dice, cards, colours", a.sends(options)).briefly("options"),
		keyCommand.does("type any command", a.sends(command)).briefly("command"),
		keyQuit.does("quit; the game is saved", a.quit).briefly("quit"))
}

// insightKeys only look, so they work while watching too.
func (a *app) insightKeys() []binding {
	return slices.Concat(
		when(len(a.commanded()) > 0, keyInspector.does("inspect the commanders", a.inspect).briefly("inspect")),
		when(!a.talk.Game.Over(), keyForecast.does("forecast", a.forecast)),
		[]binding{keyLookUp.does("look up rules and tables", a.sends(a.lookUp)).briefly("look up")})
}
