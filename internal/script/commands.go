package script

import (
	"fmt"
	"slices"
	"strconv"
	"strings"

	"invader/internal/game"
	"invader/internal/history"
	"invader/internal/names"
	"invader/internal/narrate"
	"invader/internal/notation"
	"invader/rules"
	"invader/rules/event"
)

// command is one that works on the history or only looks, and so is not a rules.Move.
type command struct {
	notation.Syntax
	scope scope
	run   func(*Session, notation.Line) ([]narrate.Entry, error)
}

// scope is what a command does with the game.
type scope uint8

const (
	changes   scope = iota
	looks           // it changes nothing
	needsNone       // it changes nothing, and needs no game
)

var commands []command

// The table refers to functions that read it, so it is filled in here.
func init() {
	add := func(scope scope, usage, about string, run func(*Session, notation.Line) ([]narrate.Entry, error)) {
		name, _, _ := strings.Cut(usage, " ")
		commands = append(commands, command{notation.Syntax{Name: name, Usage: usage, About: about}, scope, run})
	}
	add(changes, "undo", "Goes one command back, and lists what to put back.", bare((*history.History).Undo))
	add(changes, "redo [older]",
		"Goes one command forward; with `older`, on the line of steps that a newer one replaced here.", (*Session).redo)
	add(changes, "reroll", "Takes the last command again with fresh dice and picks.", bare((*history.History).Reroll))
	add(looks, "picks", "Numbers the last command's rolls and picks.", (*Session).picks)
	add(changes, "override N VALUE", "Takes the last command again with another value for roll or pick N.",
		(*Session).override)
	add(changes, "slip COMMAND",
		"Puts a forgotten command in before the last card, which is played again on the same luck.", (*Session).slip)
	add(looks, "expect FACT",
		"Fails unless the fact is true. A last number may follow <, <=, > or >=.", (*Session).expect)
	add(needsNone, "! COMMAND",
		"Fails unless the command is refused, or is an `expect` that fails. Nothing changes.", (*Session).refuse)
	add(looks, "show", "Prints the position as `set` lines.", (*Session).show)
	add(looks, "look [PLANET|AREA|PATH|FACTION|player]", "Describes the position, or one part of it, in sentences.",
		(*Session).look)
	add(looks, "discards [DECK]", "Lists the cards that have been drawn from each deck, or from that one.",
		(*Session).discards)
	add(looks, "why [N]",
		"Numbers what the last command said, with its reasons; with N, gives that one's rules in full.", (*Session).why)
	add(looks, "log [N|all]", "Repeats what the last N commands said; 5 unless you say.", (*Session).log)
	add(looks, "odds [AREA UNIT…|move …|intercept …|ATTACK/HEALTH|card=ID]",
		"The odds of an attack with those units, of an order, "+
			"of a card in the next skirmish, or of the open battle.", (*Session).odds)
	add(looks, "forecast", "Says how likely each of your areas is to be attacked, from simulated futures.",
		(*Session).forecast)
	add(looks, "hint", "Says what the expert would do in your place, why, and with what chance.", (*Session).hint)
	add(looks, "recap", "Gives the score by round, the turning point and the best battle or turn.", (*Session).recap)
	add(looks, "code", "Gives the code that starts this game anywhere.", (*Session).code)
	add(looks, "inspect [FACTION]", "Says what each commander has in mind, or that one.", (*Session).inspect)
	add(looks, "tables [WORD…]", "Lists the game's tables, or reads out those with these words in their titles.",
		(*Session).tables)
	add(looks, "rule RULE", "Prints a rule, such as B4, and whose it is.", (*Session).rule)
	add(needsNone, "help [COMMAND]", "Lists the commands and facts, or those that start so.", help)
}

func find(verb string) (command, bool) {
	i := slices.IndexFunc(commands, func(c command) bool { return c.Name == verb })
	if i < 0 {
		return command{}, false
	}
	return commands[i], true
}

// Commands lists every command.
func Commands() []notation.Syntax {
	all := notation.Commands()
	for _, c := range commands {
		all = append(all, c.Syntax)
	}
	return all
}

// Verbs lists every command's first word.
func Verbs() []string {
	verbs := notation.Verbs()
	for _, c := range commands {
		verbs = append(verbs, c.Name)
	}
	return verbs
}

// printed is lines that each stand alone.
func printed(what event.Kind, lines []string) (entries []narrate.Entry) {
	for _, line := range lines {
		entries = append(entries, narrate.Entry{Event: what, Role: narrate.Heading, Text: line})
	}
	return entries
}

func (s *Session) show(notation.Line) ([]narrate.Entry, error) {
	g := s.History.Game
	lines := notation.Show(g)
	if g.Battle.Open {
		battle, _ := notation.Holds(g, &notation.BattleFact{})
		lines = append(lines, "# "+battle)
	}
	return printed(event.ShowLine, lines), nil
}

func (s *Session) rule(line notation.Line) ([]narrate.Entry, error) {
	v := s.voice()
	rule, ok := narrate.FindRule(line.String())
	if ok && v.HasBoard() {
		return printed(event.RuleLine, v.Cite(rule).Lines()), nil
	}
	if written, ok := v.FindWritten(line.String()); ok {
		return printed(event.RuleLine, written.Cite().Lines()), nil
	}
	fix := "give its number, as in `rule B4`, or a written rule's name, as in `rule attack`"
	if !v.HasBoard() {
		known := names.Each(slices.Values(v.WrittenRules()), func(w narrate.Written) string { return w.Name })
		fix = names.Suggest(line.String(), known)
	}
	what := "unknown rule " + names.Quote(line.String())
	if line.Blank() {
		what = "`rule` needs a number or a name"
	}
	return nil, &rules.Refusal{What: what, Fix: fix}
}

func (s *Session) voice() narrate.Voice { return narrate.VoiceOf(s.History.Game) }

// helpTopics is every command, and then every fact.
func helpTopics() []notation.Syntax {
	all := Commands()
	for _, f := range notation.Facts() {
		all = append(all, notation.Syntax{Name: "set " + f.Name, Usage: "FACT: " + f.Usage, About: f.About})
	}
	return all
}

func help(s *Session, line notation.Line) ([]narrate.Entry, error) {
	var lines []string
	for _, c := range s.Help() {
		if strings.HasPrefix(c.Name, line.String()) || c.Name == "redo" && line.String() == "redo "+older ||
			c.Name == "set "+line.String() {
			lines = append(lines, c.Usage+": "+c.About)
		}
	}
	if lines == nil {
		return nil, notation.Unknown("command", line.String(), s.meaningful(Verbs(), boardlessVerbs))
	}
	return printed(event.HelpLine, lines), nil
}

// older is the one word that may follow `redo`.
const older = "older"

func (s *Session) redo(line notation.Line) ([]narrate.Entry, error) {
	if line.Blank() {
		return s.History.Redo()
	}
	if err := checkRedo(line); err != nil {
		return nil, err
	}
	return s.History.RedoOlder()
}

func checkRedo(line notation.Line) error {
	if line.Blank() || line.String() == older {
		return nil
	}
	return &rules.Refusal{What: "`redo` cannot take " + names.Quote(line.String()), Fix: "write `redo` or `redo older`"}
}

func (s *Session) picks(notation.Line) ([]narrate.Entry, error) {
	asked, err := s.History.Asked()
	lines := make([]string, len(asked))
	for i, a := range asked {
		lines[i] = fmt.Sprintf("%d. %s", i+1, s.voice().Asked(a))
	}
	if len(lines) == 0 {
		lines = []string{"The last command rolled and picked nothing."}
	}
	return printed(event.PicksLine, lines), err
}

func (s *Session) override(line notation.Line) ([]narrate.Entry, error) {
	n, err := strconv.Atoi(line.Verb())
	if err != nil || len(line.Words) != 2 || line.Options != nil {
		return nil, &rules.Refusal{
			What: "`override` needs a number and a value",
			Fix:  "`picks` numbers them; then write `override 1 VALUE`",
		}
	}
	return s.History.Override(n, line.Words[1])
}

func (s *Session) slip(line notation.Line) ([]narrate.Entry, error) {
	if !slices.Contains(notation.Verbs(), line.Verb()) {
		return nil, &rules.Refusal{
			What: "`slip` needs the move that was forgotten", Fix: "write one such as `slip set area AREA player`",
		}
	}
	return s.History.Slip(func(g *game.Game) (game.Command, error) { return notation.Parse(g, line) })
}

// bare makes a command of something that the history does, which takes no words.
func bare(do func(*history.History) ([]narrate.Entry, error)) func(*Session, notation.Line) ([]narrate.Entry, error) {
	return func(s *Session, _ notation.Line) ([]narrate.Entry, error) { return do(s.History) }
}
