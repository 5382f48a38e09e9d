package plain

import (
	"slices"
	"strings"

	"invader/internal/dialogue"
	"invader/internal/names"
	"invader/internal/notation"
	"invader/internal/script"
	"invader/rules"
)

// phrase is a command of this front end alone. It is given the rest of its line.
type phrase struct {
	syntax notation.Syntax
	do     func(notation.Line) error
}

func (s *Sitting) phrases() (all []phrase) {
	d := s.Dialogue
	add := func(usage, about string, do func(notation.Line) error) {
		name, _, _ := strings.Cut(usage, " ")
		all = append(all, phrase{notation.Syntax{Name: name, Usage: usage, About: about}, do})
	}
	add("dice own|auto", "Who rolls: you, or the program.", func(line notation.Line) error {
		return s.choose(&d.Prefs.OwnDice, line, "own", "roll the dice.")
	})
	add("cards paper|auto", "Who draws the cards: you, or the program.", func(line notation.Line) error {
		return s.choose(&d.Prefs.PaperCards, line, "paper", "draw the cards.")
	})
	add("guide", "Says how this game works, and how to win.", s.guide)
	add("glossary [WORD|all]", "Explains the terms in what was last said, or that one.", s.glossary)
	add("lessons on|off|again", "Whether each new thing is explained once; again starts afresh.", s.lessons)
	add("again", "Repeats what was last said.", func(notation.Line) error {
		s.say(s.told...)
		return nil
	})
	add("cancel", "Drops the question, and changes nothing.", func(notation.Line) error {
		d.Cancel()
		return nil
	})
	add("new", "Sets up another game. This one stays saved.", func(line notation.Line) error {
		if line.Blank() {
			return d.SetUp()
		}
		return d.Command(notation.Line{Words: append([]string{"new"}, line.Words...), Options: line.Options})
	})
	add("saves", "Lists your games, and opens one.", func(notation.Line) error { return d.AskGame() })
	add("help [COMMAND|all]", "Explains one command, or lists the whole script language.", s.help)
	add("quit", "Stops. Every step is saved already.", func(notation.Line) error {
		d.Quit = true
		return nil
	})
	return all
}

// own is the commands that scripts lack.
func (s *Sitting) own() []notation.Syntax {
	all := slices.Clone(dialogue.Shorthands)
	for _, p := range s.phrases() {
		all = append(all, p.syntax)
	}
	return all
}

func (s *Sitting) verbs() (verbs []string) {
	for _, c := range s.own() {
		verbs = append(verbs, c.Name)
	}
	return append(verbs, script.Verbs()...)
}

// choose sets a switch by its word or by "auto". With no word it flips.
func (s *Sitting) choose(on *bool, line notation.Line, word, deed string) error {
	switch line.String() {
	case "":
		*on = !*on
	case word, "auto":
		*on = line.Verb() == word
	default:
		return &rules.Refusal{What: "there are two choices", Fix: "add " + word + " or auto"}
	}
	if *on {
		s.say("You " + deed)
	} else {
		s.say("I " + deed)
	}
	if err := s.Dialogue.Prefs.Save(); err != nil {
		s.say(names.Capital(err.Error()) + ".")
	}
	s.Dialogue.Cancel()
	return nil
}

// everyday is the script commands that `help` mentions unasked.
var everyday = strings.Fields("plan build move research pass " +
	"attack intercept act look discards why log odds forecast tables inspect undo redo slip reroll set")

func (s *Sitting) help(line notation.Line) error {
	words, own := rules.NewWords(rules.Terms), s.own()
	if g := s.Dialogue.Game; g != nil {
		words = g.Rules.Words
	}
	switch i := slices.IndexFunc(own, func(c notation.Syntax) bool { return c.Name == line.String() }); {
	case i >= 0 && own[i].Name != "new":
		s.say(own[i].Usage + ": " + words.Say(own[i].About))
		return nil
	case line.String() == "all":
		return s.Dialogue.Command(notation.Line{Words: []string{"help"}})
	case !line.Blank():
		return s.Dialogue.Command(notation.Line{Words: append([]string{"help"}, line.Words...), Options: line.Options})
	}
	lead := "Answer the question, or give any of these at any time."
	if s.applies("take") {
		lead += " Names may be typed as they are said, and numbers go before units."
	}
	s.say(lead)
	if g := s.Dialogue.Game; g != nil && g.Tracked() {
		s.say("Between orders, side reads out what you have, and hint suggests a move.")
	}
	for _, c := range own {
		if s.applies(c.Name) {
			s.say(c.Usage + ": " + words.Say(c.About))
		}
	}
	for _, c := range s.Dialogue.Session.Help() {
		if slices.Contains(everyday, c.Name) && s.applies(c.Name) {
			s.say(c.Usage + ": " + c.About)
		}
	}
	return nil
}

// applies tells whether the game has what a command is about.
func (s *Sitting) applies(verb string) bool {
	g := s.Dialogue.Game
	switch verb {
	case "act":
		return g != nil && g.Rules.Program.Actions != nil
	case "discards":
		return g != nil && g.Rules.Program.Decks != nil
	case "plan", "research":
		return g != nil && g.Worked()
	case "build", "move", "pass":
		return g != nil && g.Tracked()
	case "take", "leave", "base", "attack":
		return g == nil || g.Rules.HasBoard() && !g.Tracked()
	case "dice", "cards":
		return !s.Dialogue.OnScreen()
	case "deplete", "score", "endcard":
		return g == nil || g.Rules.HasBoard() && !s.Dialogue.OnScreen()
	case "intercept", "odds", "inspect":
		return g == nil || g.Rules.HasBoard()
	}
	return true
}
