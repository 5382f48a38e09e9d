package tui

import (
	"fmt"
	"slices"

	"invader/internal/dialogue"
)

// turnScreen is the main screen: the board and the checklist, and under that any question that a rule asks.
type turnScreen struct {
	*app
	ask dialogue.Prompt
}

func (t turnScreen) view(w, h int) []string {
	l, hint := t.look, t.look.spans(t.ask.Message...)[0]
	switch {
	case t.ask.Type != nil:
		hint += l.dim.Render(fmt.Sprintf(" From %d to %d: ", t.ask.Low, t.ask.High)) + l.title.Render(t.ask.Draft+"_")
	case t.ask.Kind == dialogue.Query:
		hint += " " + l.key.Render(verbKeys[dialogue.Affirm].label) + l.dim.Render(" or ") +
			l.key.Render(verbKeys[dialogue.Deny].label)
	}
	s := t.scene()
	s.actions, s.asked = t.ask.Options, t.ask.Title
	return t.table(s, hint, w, h)
}

// numberKeys type the answer to a question. It waits for Enter, which would otherwise take the next turn.
func (t turnScreen) numberKeys() []binding {
	const longest = len("-30000")
	draft := t.ask.Draft
	write := func(pressed string) {
		if len(draft) < longest {
			t.talk.Write(draft + pressed)
		}
	}
	erase := func() { t.talk.Write("") }
	submit := func() error {
		erase()
		return t.ask.Type(draft)
	}
	return slices.Concat(
		[]binding{keyDigits.reads("the number", write)},
		when(draft == "" && t.ask.Low < 0, keyMinus.reads("below zero", write)),
		when(draft != "", keyEnter.does("answer", t.sends(submit)), keyErase.does("erase", erase)))
}

func (t turnScreen) legend() [][2]string { return t.scene().legend() }

var ofTheMoment = []dialogue.Verb{
	dialogue.Affirm, dialogue.Deny, dialogue.Act, dialogue.End, dialogue.Reorder, dialogue.Intercept,
	dialogue.Hint, dialogue.Side,
}

func (t turnScreen) keys() []binding {
	list, enter, actions := &t.talk.List, t.bind(t.ask.Accept), t.ask.Actions
	switch unread := len(list.Unread()) > 0; {
	case unread && t.ask.Kind == dialogue.Query: // what leads up to a question is read before it is answered
		enter = []binding{keyEnter.does("read on", list.TurnPage)}
		actions = slices.DeleteFunc(slices.Clone(actions), func(a dialogue.Action) bool {
			return a.Verb == dialogue.Affirm || a.Verb == dialogue.Deny
		})
	case t.ask.Type != nil:
		enter = t.numberKeys()
	case unread:
		enter = []binding{keyEnter.does("read on", list.TurnPage), keyPass.does("pass the rest", func() {
			list.Seen = len(list.Entries)
			if t.ask.Options != nil { // the player's actions are still to take
				list.Move(len(list.Entries))
				return
			}
			t.answered(t.ask.Accept.Do())
		}).quietly()}
	}
	// What this moment alone offers comes before "why", and what is always there after it.
	usual := slices.IndexFunc(actions, func(a dialogue.Action) bool { return !slices.Contains(ofTheMoment, a.Verb) })
	entry, listed := list.Current()
	return slices.Concat(
		enter,
		t.actionKeys(),
		when(t.ask.Kind == dialogue.Query, t.bind(actions[:usual]...)...),
		when(list.Todo() >= 0, keySpace.does("tick off a step", list.Tick).briefly("tick")),
		when(t.ask.Kind == dialogue.Turn, t.bind(actions[:usual]...)...),
		when(listed, keyWhy.does("why", func() { t.why(entry) })),
		t.ledgerKeys(),
		t.bind(actions[usual:]...),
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
		keyPhone.does("play on a phone too", a.sends(a.share)).briefly("phone"),
		keyQuit.does("quit; the game is saved", a.quit).briefly("quit"))
}

// insightKeys only look, so they work while watching too.
func (a *app) insightKeys() []binding {
	return slices.Concat(
		when(len(a.talk.Commanded()) > 0, keyInspector.does("inspect the commanders", a.inspect).briefly("inspect")),
		when(!a.talk.Game.Over(), keyForecast.does("forecast", a.sends(a.forecast))),
		[]binding{keyLookUp.does("look up rules and tables", a.sends(a.lookUp)).briefly("look up")})
}
