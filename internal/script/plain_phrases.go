package script

import (
	"fmt"
	"slices"
	"strconv"
	"strings"

	"invader/internal/board"
	"invader/internal/names"
	"invader/internal/notation"
	"invader/rules"
)

// phrase is a command of the dialogue alone. It either acts, or means a command of the script language.
type phrase struct {
	usage, about string
	act          func(*dialogue, notation.Line) error
	means        func(rules.Table, notation.Line) (string, error)
}

var phrases []phrase

// The table refers to functions that read it, so it is filled in here.
func init() {
	phrases = []phrase{
		{usage: "take AREA [UNITS]", about: "You have {units} there. Listing them is optional.", means: take},
		{usage: "leave AREA", about: "You have no {units} there any more.", means: leave},
		{usage: "base AREA", about: "You build {a base} there.", means: setting("base %s player")},
		{usage: "deplete AREA", about: "That {area} is {depleted}.", means: setting("depleted %s yes")},
		{usage: "score N", about: "You gain that many {points}, as from an event.", means: score},
		{usage: "endcard", about: "You play one of the cards that end the game.", means: endCard},
		{usage: "dice own|auto", about: "Who rolls: you, or the program.", act: func(d *dialogue, line notation.Line) error {
			return d.choose(&d.prefs.OwnDice, line, "own", "You roll the dice.", "I roll the dice.")
		}},
		{usage: "cards paper|auto", about: "Who draws the action cards: you, or the program.", act: func(d *dialogue, line notation.Line) error {
			return d.choose(&d.prefs.PaperCards, line, "paper", "You draw the action cards.", "I draw the action cards.")
		}},
		{usage: "again", about: "Repeats what was last said.", act: func(d *dialogue, _ notation.Line) error {
			d.say(d.told...)
			return nil
		}},
		{usage: "cancel", about: "Drops the question, and changes nothing.", act: func(*dialogue, notation.Line) error { return errMovedOn }},
		{usage: "new", about: "Sets up another game. This one stays saved.", act: (*dialogue).newGame},
		{usage: "saves", about: "Lists your games, and opens one.", act: func(d *dialogue, _ notation.Line) error { return moveOn(d.pickSave()) }},
		{usage: "help [COMMAND|all]", about: "Explains one command, or lists the whole script language.", act: (*dialogue).help},
		{usage: "quit", about: "Stops. Every step is saved already.", act: func(*dialogue, notation.Line) error { return errQuit }},
	}
}

// moveOn ends the waiting question once something else has worked.
func moveOn(err error) error {
	if err == nil {
		return errMovedOn
	}
	return err
}

func (p phrase) verb() string { return strings.Fields(p.usage)[0] }

func plainVerbs() (verbs []string) {
	for _, p := range phrases {
		verbs = append(verbs, p.verb())
	}
	return verbs
}

func findPhrase(verb string) (phrase, bool) {
	if i := slices.Index(plainVerbs(), verb); i >= 0 {
		return phrases[i], true
	}
	return phrase{}, false
}

// understand translates a command, unless the script language takes it as it is.
func (d *dialogue) understand(line notation.Line) (notation.Line, error) {
	said, err := d.translate(line)
	if err != nil || said.String() == line.String() {
		return said, err
	}
	trial := d.Session
	trial.History, trial.OwnDice = d.History.Scratch(), false
	if _, err := trial.exec(line); err == nil {
		return line, nil
	}
	return said, nil
}

// translate turns a command as it is said into the script language.
func (d *dialogue) translate(line notation.Line) (notation.Line, error) {
	p, isPhrase := findPhrase(line.Verb())
	switch verb := line.Verb(); {
	case d.History == nil && isPhrase:
		return line, ErrNoGame
	case d.History == nil || verb == "override":
		return line, nil
	case verb == "slip" && len(line.Words) > 1 && line.Words[1] != verb:
		inner, err := d.translate(line.Rest())
		return notation.Line{Words: append([]string{verb}, inner.Words...), Options: inner.Options}, err
	case line.String() == "end card": // too near to `end`, which ends the game
		return d.translate(notation.Line{Words: []string{"endcard"}})
	}
	if line.Verb() == "odds" && isCard(line.Rest()) {
		return CombatCard(line.Rest(), "odds"), nil
	}
	if strings.HasPrefix(line.String(), "battle play ") {
		return CombatCard(line.Rest().Rest(), "battle", "play"), nil
	}
	t := d.History.Game.Table()
	line.Words = append(line.Words[:1:1], toIDs(t, line.Words[1:])...)
	if line.Verb() == "attack" && len(line.Words) > 2 {
		return notation.Line{Words: line.Words[:2], Options: line.Options}.With("units", line.Words[2:]...), nil
	}
	if p.means == nil {
		return line, nil
	}
	if strings.Contains(p.usage, " ") == line.Rest().Blank() {
		return line, &rules.Refusal{What: "that is not how `" + p.verb() + "` is written", Fix: "write `" + p.usage + "`"}
	}
	text, err := p.means(t, line.Rest())
	if err != nil {
		return line, err
	}
	return notation.Cut(text)
}

func setting(fact string) func(rules.Table, notation.Line) (string, error) {
	return func(_ rules.Table, line notation.Line) (string, error) { return fmt.Sprintf("set "+fact, line), nil }
}

// notInvaded refuses a shorthand that would sweep an invader's units away unasked.
func notInvaded(t rules.Table, id string) error {
	for a := range t.Areas.All() {
		if side := t.Occupant(a); t.AreaID(a) == id && side.Invades() {
			return t.Words.Refuse("%s has {units} there; use `attack %s`, or correct the {area} with `set area %[2]s`", t.Faction(side).Title, id)
		}
	}
	return nil
}

func take(t rules.Table, line notation.Line) (string, error) {
	if line.Verb() == "" {
		return "set area " + line.String(), nil
	}
	return fmt.Sprintf("set area %s player %s", line.Verb(), line.Rest()), notInvaded(t, line.Verb())
}

func leave(t rules.Table, line notation.Line) (string, error) {
	return fmt.Sprintf("set area %s empty", line), notInvaded(t, line.Verb())
}

func score(t rules.Table, line notation.Line) (string, error) {
	n, err := strconv.Atoi(line.String())
	if err != nil || n < -board.MaxPoints || n > board.MaxPoints {
		return "", t.Words.Refuse("`score` needs the number of {points} that you gain; write `score 1`")
	}
	return fmt.Sprint("set points ", t.Score+n), nil
}

func endCard(t rules.Table, _ notation.Line) (string, error) {
	return fmt.Sprint("set ends ", t.Ends+1), nil
}

// choose sets a switch by its word or by "auto". With no word it flips.
func (d *dialogue) choose(on *bool, line notation.Line, word, ifOn, ifOff string) error {
	switch line.String() {
	case "":
		*on = !*on
	case word, "auto":
		*on = line.Verb() == word
	default:
		return &rules.Refusal{What: "there are two choices", Fix: "add " + word + " or auto"}
	}
	d.OwnDice = d.prefs.OwnDice
	d.say(either(*on, ifOn, ifOff))
	if err := d.prefs.Save(); err != nil {
		d.say(names.Capital(err.Error()) + ".")
	}
	return errMovedOn
}

// everyday is the script commands that `help` mentions unasked.
var everyday = []string{"attack", "intercept", "look", "why", "log", "odds", "forecast", "tables", "inspect", "undo", "redo", "slip", "reroll", "set"}

func (d *dialogue) help(line notation.Line) error {
	words := rules.NewWords(rules.Terms)
	if d.History != nil {
		words = d.History.Game.Rules.Words
	}
	explain := func(p phrase) { d.say(p.usage + ": " + words.Say(p.about)) }
	if p, ok := findPhrase(line.String()); ok && p.verb() != "new" {
		explain(p)
		return nil
	}
	if line.String() == "all" {
		return d.do("help")
	}
	if !line.Blank() {
		return d.do("help %s", line)
	}
	d.say("Answer the question, or give any of these at any time. Names may be typed as they are said, and numbers go before units.")
	for _, p := range phrases {
		explain(p)
	}
	for _, c := range Commands() {
		if slices.Contains(everyday, c.Name) {
			d.say(c.Usage + ": " + c.About)
		}
	}
	return nil
}
