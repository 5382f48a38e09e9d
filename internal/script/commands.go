package script

import (
	"fmt"
	"strconv"
	"strings"

	"invader/internal/game"
	"invader/internal/names"
	"invader/internal/narrate"
	"invader/rules"
)

// command is one that works on the history or only looks, and so is not a game.Move.
type command struct {
	game.Syntax
	anyTime bool // it needs no game
	run     func(*Session, game.Line) ([]narrate.Entry, error)
}

var commands []command

// The table refers to functions that read it, so it is filled in here.
func init() {
	add := func(usage, about string, run func(*Session, game.Line) ([]narrate.Entry, error)) {
		name, _, _ := strings.Cut(usage, " ")
		commands = append(commands, command{game.Syntax{Name: name, Usage: usage, About: about}, name == "!" || name == "help", run})
	}
	add("undo", "Goes one command back, and lists what to put back.", func(s *Session, _ game.Line) ([]narrate.Entry, error) { return s.History.Undo() })
	add("redo", "Goes one command forward.", func(s *Session, _ game.Line) ([]narrate.Entry, error) { return s.History.Redo() })
	add("reroll", "Takes the last command again with fresh dice and picks.", func(s *Session, _ game.Line) ([]narrate.Entry, error) { return s.History.Reroll() })
	add("picks", "Numbers the last command's rolls and picks.", (*Session).picks)
	add("override N VALUE", "Takes the last command again with another value for roll or pick N.", (*Session).override)
	add("slip COMMAND", "Puts a forgotten command in before the last card, which is played again on the same luck.", func(s *Session, line game.Line) ([]narrate.Entry, error) {
		return s.History.Slip(line.String())
	})
	add("expect FACT", "Fails unless the fact is true.", (*Session).expect)
	add("! COMMAND", "Fails unless the command is refused. Nothing changes.", (*Session).refuse)
	add("show", "Prints the position as `set` lines.", (*Session).show)
	add("rule RULE", "Prints a rule, such as B4, and whose it is.", (*Session).rule)
	add("help [COMMAND]", "Lists the commands and facts, or those that start so.", help)
}

// Commands lists every command.
func Commands() []game.Syntax {
	all := game.Commands()
	for _, c := range commands {
		all = append(all, c.Syntax)
	}
	return all
}

// Verbs lists every command's first word.
func Verbs() []string {
	verbs := game.Verbs()
	for _, c := range commands {
		verbs = append(verbs, c.Name)
	}
	return verbs
}

// printed is lines that each stand alone.
func printed(what string, lines []string) (entries []narrate.Entry) {
	for _, line := range lines {
		entries = append(entries, narrate.Entry{Event: what, Role: narrate.Heading, Text: line})
	}
	return entries
}

func (s *Session) show(game.Line) ([]narrate.Entry, error) {
	g := s.History.Game
	lines := g.Show()
	if g.Battle.Open {
		battle, _ := g.Holds(&game.BattleFact{})
		lines = append(lines, "# "+battle)
	}
	return printed("show", lines), nil
}

func (s *Session) rule(line game.Line) ([]narrate.Entry, error) {
	rule, ok := narrate.FindRule(line.String())
	if !ok {
		return nil, &rules.Refusal{What: "unknown rule " + names.Quote(line.String()), Fix: "give its number, as in `rule B4`"}
	}
	return printed("rule", []string{s.voice().Cite(rule)}), nil
}

func (s *Session) voice() narrate.Voice { return narrate.Voice{Table: s.History.Game.Table()} }

func help(_ *Session, line game.Line) ([]narrate.Entry, error) {
	var lines []string
	all := Commands()
	for _, f := range game.Facts() {
		all = append(all, game.Syntax{Name: "set " + f.Name, Usage: "FACT: " + f.Usage, About: f.About})
	}
	for _, c := range all {
		if strings.HasPrefix(c.Name, line.String()) {
			lines = append(lines, c.Usage+": "+c.About)
		}
	}
	if lines == nil {
		return nil, &rules.Refusal{What: "unknown command " + names.Quote(line.String()), Fix: names.Suggest(line.Verb(), Verbs())}
	}
	return printed("help", lines), nil
}

func (s *Session) picks(game.Line) ([]narrate.Entry, error) {
	asked, err := s.History.Asked()
	lines := make([]string, len(asked))
	for i, a := range asked {
		lines[i] = fmt.Sprintf("%d. %s", i+1, s.voice().Asked(a))
	}
	if len(lines) == 0 {
		lines = []string{"The last command rolled and picked nothing."}
	}
	return printed("picks", lines), err
}

func (s *Session) override(line game.Line) ([]narrate.Entry, error) {
	n, err := strconv.Atoi(line.Verb())
	if err != nil || len(line.Words) != 2 || line.Options != nil {
		return nil, &rules.Refusal{What: "`override` needs a number and a value", Fix: "`picks` numbers them; then write `override 1 VALUE`"}
	}
	return s.History.Override(n, line.Words[1])
}
