package script

import (
	"cmp"
	"slices"
	"strings"

	"invader/internal/notation"
)

// The commands and facts that mean something in a game with no board.
var (
	boardlessVerbs = strings.Fields("new draw answer act regroup set autoplay undo redo reroll picks override slip " +
		"expect ! show look discards why log forecast hint recap code tables rule help")
	boardlessFacts = strings.Fields("round rounds result counter pile question ending secrets unfinished said")
)

// boardlessHelp is said in such a game in place of help that speaks of a board.
var boardlessHelp = map[string]notation.Syntax{
	"new":        {Usage: "new pack=P [with=A,B] [seed=N] [option=NAME:VALUE,…]", About: "Starts a game."},
	"draw":       {About: "Takes the opponent's turn, with any cards that are named."},
	"look":       {Usage: "look", About: "Describes the position in sentences."},
	"forecast":   {About: "Says what the next turns are likely to bring, from simulated futures."},
	"hint":       {About: "Says what the expert would do in your place."},
	"rule":       {About: "Prints one of the pack's rules."},
	"recap":      {About: "Tells how the game went."},
	"set rounds": {About: "The last round; 0 for none."},
	"set counter": {
		About: "One of the pack's counters, with its owner if it has one; or, to expect, an option.",
	},
	"set unfinished": {About: "The rule that a question has stopped, as `show` prints it; set only."},
}

func (s *Session) boardless() bool { return s.History != nil && !s.History.Game.Rules.HasBoard() }

// Help lists the commands, and then the facts, that mean something in the open game.
func (s *Session) Help() (all []notation.Syntax) {
	for _, c := range helpTopics() {
		verb, fact, _ := strings.Cut(c.Name, " ")
		switch plainer := boardlessHelp[c.Name]; {
		case !s.boardless():
			all = append(all, c)
		case slices.Contains(boardlessVerbs, verb) && (fact == "" || slices.Contains(boardlessFacts, fact)):
			c.Usage, c.About = cmp.Or(plainer.Usage, c.Usage), cmp.Or(plainer.About, c.About)
			all = append(all, c)
		}
	}
	return all
}

// meaningful drops the words that a game with no board has no use for.
func (s *Session) meaningful(words, boardless []string) []string {
	return slices.DeleteFunc(words, func(w string) bool { return s.boardless() && !slices.Contains(boardless, w) })
}
