// Package dialogue holds every flow of a sitting, from the start screen to the end of a game.
//
// A front end draws the View and the Prompt, and sends an answer; it knows no flow and no rule.
// The View is the board and the checklist. The Prompt is the question now open, with its legal
// answers. A question is a function that makes its prompt afresh, so a form follows its draft.
// Open questions lie in a stack, at whose foot is the player's turn. A Style is what a front end
// says of itself: whether it asks by whole lines, and how it shows what is no question.
package dialogue

import (
	"slices"

	"invader/internal/game"
	"invader/internal/history"
	"invader/internal/narrate"
	"invader/internal/prefs"
	"invader/internal/script"
	"invader/rules"
)

// Style is a front end's manner. Any of its functions may be nil.
type Style struct {
	// Lines is for a front end that says everything as it happens, and takes a line for an answer.
	// It gets no pause for reading, and no remembered set-up, so that a file of answers always means the same.
	Lines bool
	// Seed gives a new game its seed, in place of a fresh one.
	Seed func() uint64
	// Hear is told everything as it happens.
	Hear func([]narrate.Entry)
	// Show is given what a typed command that only looks has said.
	Show func(command string, entries []narrate.Entry)
	// Explain shows a page of terms.
	Explain func(Explanation)
	// ShowLog opens the log.
	ShowLog func()
	// Later runs work that touches no game apart, and then calls then.
	Later func(work, then func())
}

// Dialogue is one sitting.
type Dialogue struct {
	View
	Session script.Session
	Prefs   *prefs.Preferences
	Watched bool // the game plays itself, so there is no board
	Quit    bool // the player has asked to leave

	style    Style
	open     []*question
	serial   int
	savePath string // for the first new game, if the player named one
	odds     lastOdds
	memory   memory

	settingUp   *game.Rules     // of the game that is being set up, if any
	prefsUnread bool            // their file has faults
	lastHeard   []narrate.Entry // by a front end with no screen, from the last command
}

// question is one that is open, and how far its answer has come.
type question struct {
	prompt  func() Prompt
	serial  int
	pointed *int
	draft   string
}

// New is a dialogue that has yet to Begin. An error says what is wrong with the preferences, and stops nothing.
func New(style Style) (*Dialogue, error) {
	chosen, err := prefs.Load()
	d := &Dialogue{style: style, Prefs: chosen, prefsUnread: err != nil}
	d.Session.Started = d.keep
	return d, err
}

// Begin takes up a game, or with none asks for one.
func (d *Dialogue) Begin(h *history.History) {
	if h == nil {
		d.Cancel()
		return
	}
	d.Session.History = h
	d.resume()
}

// Prompt is the question now open.
func (d *Dialogue) Prompt() Prompt { return d.top().now() }

// Under is the question that Back would return to, if there is one.
func (d *Dialogue) Under() (Prompt, bool) {
	if len(d.open) < 2 {
		return Prompt{}, false
	}
	return d.open[len(d.open)-2].now(), true
}

// Depth is how many questions are open.
func (d *Dialogue) Depth() int { return len(d.open) }

func (d *Dialogue) top() *question { return d.open[len(d.open)-1] }

func (q *question) now() Prompt {
	p := q.prompt()
	if q.pointed != nil {
		p.Default = *q.pointed
	}
	p.Serial, p.Draft, p.Default = q.serial, q.draft, max(0, min(p.Default, len(p.Options)-1))
	return p
}

// Point makes an option the open question's default.
func (d *Dialogue) Point(option int) { d.top().pointed = &option }

// Write keeps what has been typed so far for the open question.
func (d *Dialogue) Write(draft string) { d.top().draft = draft }

// Ask opens a question over the others. It never fails, and gives an error only to end an answer with.
func (d *Dialogue) Ask(prompt func() Prompt) error {
	d.push(prompt)
	return nil
}

func (d *Dialogue) push(prompt func() Prompt) {
	d.serial++
	d.open = append(d.open, &question{prompt: prompt, serial: d.serial})
}

// ask opens a question that does not change while it is open.
func (d *Dialogue) ask(p Prompt) error { return d.Ask(func() Prompt { return p }) }

// choose opens a plain list.
func (d *Dialogue) choose(title, text string, options ...Option) error {
	return d.ask(Prompt{Title: title, Message: message(text), Options: options})
}

// Back drops the open question. To drop the last is to quit.
func (d *Dialogue) Back() error {
	if len(d.open) == 1 {
		return d.quit()
	}
	d.open = d.open[:len(d.open)-1]
	if len(d.open) == 1 {
		d.Fight = nil
	}
	return nil
}

func (d *Dialogue) quit() error {
	d.Quit = true
	return nil
}

// Cancel drops every open question, and asks what the game calls for.
func (d *Dialogue) Cancel() {
	d.open = nil
	if d.Session.History == nil {
		d.welcome()
		return
	}
	d.lookBack()
	d.push(d.turn)
	if d.Fight != nil {
		d.push(d.battleStep)
	} else if d.style.Lines && d.Prompt().Line == "" {
		_ = d.next().do() // it only opens a question
	}
}

// sequel is what follows a command, given what that told.
type sequel func([]narrate.Entry) error

// change alters the game. A refusal changes nothing, and has no sequel.
func (d *Dialogue) change(work func() ([]narrate.Entry, error), then sequel, refused func(error) error) error {
	before := d.Game.Fork()
	entries, err := work()
	if err != nil {
		return refused(err)
	}
	d.lastHeard = narrate.Spoken(d.AsNews(entries))
	d.hear(entries)
	d.moved(before, entries)
	return then(entries)
}

// rework is a change that needs no dice, and is told on the checklist.
func (d *Dialogue) rework(work func() ([]narrate.Entry, error)) error {
	return d.change(work, d.tellAndTurn, asItIs)
}

func asItIs(err error) error { return err }

// apply carries out a command. With the player's own dice or cards, it asks for each as it is needed.
func (d *Dialogue) apply(c game.Command, then sequel) error {
	work := func() ([]narrate.Entry, error) { return d.Session.Do(c) }
	again := func(luck game.Stated) error { return d.apply(game.Command{Move: c.Move, Luck: luck}, then) }
	return d.change(work, then, func(err error) error { return d.askLuck(err, d.Game, c.Luck, again) })
}

func (d *Dialogue) play(m rules.Move, then sequel) error {
	return d.apply(game.Command{Move: m, Luck: d.own(game.Stated{})}, then)
}

// move plays a move, and comes back to the turn or the battle with what it told.
func (d *Dialogue) move(m rules.Move) error { return d.play(m, d.tellAndTurn) }

// moves is the answer that plays a move.
func (d *Dialogue) moves(m rules.Move) func() error { return func() error { return d.move(m) } }

// check tries a move on a spare game.
func (d *Dialogue) check(m rules.Move) error { return d.Game.Fork().Do(m) }

func (d *Dialogue) say(template string, args ...any) string { return d.Voice.Say(template, args...) }

func (d *Dialogue) refuse(template string, args ...any) error {
	return d.Voice.Words.Refuse(template, args...)
}

// inform says something that is no part of the game.
func (d *Dialogue) inform(text string) error {
	d.Notice = text
	d.aloud(text)
	return nil
}

// aloud says something to a front end that has no screen to show it on.
func (d *Dialogue) aloud(text string) { d.hear([]narrate.Entry{{Role: narrate.Note, Text: text}}) }

func (d *Dialogue) hear(entries []narrate.Entry) {
	if d.style.Hear == nil {
		return
	}
	d.style.Hear(slices.DeleteFunc(narrate.Spoken(d.AsNews(entries)), func(e narrate.Entry) bool {
		return isQuestion(e) || IsVerdict(e) && !d.Game.Won() && !d.OnScreen() // a defeat is put as a question first
	}))
}
