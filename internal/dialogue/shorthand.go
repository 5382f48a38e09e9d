package dialogue

import (
	"slices"
	"strconv"
	"strings"

	"invader/internal/board"
	"invader/internal/notation"
	"invader/internal/script"
)

// Shorthands is the short ways to type the player's own moves. Each About is a template of the pack's words.
var Shorthands = []notation.Syntax{
	{Name: "take", Usage: "take AREA [UNITS]", About: "You have {units} there. Listing them is optional."},
	{Name: "leave", Usage: "leave AREA", About: "You have no {units} there any more."},
	{Name: "base", Usage: "base AREA", About: "You build {a base} there."},
	{Name: "deplete", Usage: "deplete AREA", About: "That {area} is {depleted}."},
	{Name: "score", Usage: "score N", About: "You gain that many {points}, as from an event."},
	{Name: "endcard", Usage: "endcard", About: "You play one of the cards that end the game."},
}

// Spoken runs a command as it is said: with names as the narration gives them, and with the shorthands.
// One that the script language takes as it stands means what it would in a script.
func (d *Dialogue) Spoken(line notation.Line) error {
	said, err := d.translate(line)
	if err != nil {
		return err
	}
	if said.String() != line.String() {
		trial := script.Session{History: d.Session.History.Scratch()}
		if _, err := trial.ExecLine(line); err == nil {
			said = line
		}
	}
	return d.Command(said)
}

// translate turns a command as it is said into the script language.
func (d *Dialogue) translate(line notation.Line) (notation.Line, error) {
	verb, rest := line.Verb(), line.Rest()
	short := slices.IndexFunc(Shorthands, func(s notation.Syntax) bool { return s.Name == verb })
	switch {
	case d.Game == nil && short >= 0:
		return line, script.ErrNoGame
	case short >= 0 && !d.Voice.HasBoard():
		return line, d.refuse("this game has no board for `%s`; use `correct`, or `set`", verb)
	case d.Game == nil || !d.Voice.HasBoard() || verb == "act" || verb == "answer":
		return line, nil
	case verb == "override" || verb == "new" || verb == "help":
		return line, nil
	case verb == "slip" && rest.Verb() != "" && rest.Verb() != verb:
		inner, err := d.translate(rest)
		return before(inner, verb), err
	case line.String() == "end card": // too near to `end`, which ends the game
		return d.translate(words("endcard"))
	case verb == "odds" && isCard(rest):
		return combatCard(rest, verb), nil
	case verb == "battle" && rest.Verb() == "play":
		return combatCard(rest.Rest(), verb, "play"), nil
	}
	rest = d.ids(rest)
	switch {
	case verb == "attack" && len(rest.Words) > 1:
		line.Words = []string{verb, rest.Verb()}
		return line.With("units", rest.Words[1:]...), nil
	case short < 0:
		return before(rest, verb), nil
	case (verb == "endcard") != (rest.Verb() == "") || rest.Options != nil:
		return line, d.refuse("that is not how `%s` is written; write `%s`", verb, Shorthands[short].Usage)
	}
	fact, err := d.factOf(verb, rest.Words)
	return before(words(fact...), "set"), err
}

// factOf is the words of the fact that a shorthand sets.
func (d *Dialogue) factOf(verb string, said []string) ([]string, error) {
	v := d.Voice
	switch verb {
	case "endcard":
		return []string{"ends", strconv.Itoa(v.Ends + 1)}, nil
	case "score":
		n, ok := number(strings.Join(said, " "), -board.MaxPoints, board.MaxPoints)
		if !ok {
			return nil, d.refuse("`score` needs the number of {points} that you gain; write `score 1`")
		}
		return []string{"points", strconv.Itoa(v.Score + n)}, nil
	}
	// No shorthand sweeps an invader's units away unasked.
	a, known := d.PlaceOf(said[0]).Area()
	if known && (verb == "take" || verb == "leave") && v.Occupant(a).Invades() {
		const invaded = "%s has {units} there; use `attack %s`, or correct the {area} with `set area %[2]s`"
		return nil, d.refuse(invaded, v.Side(v.Occupant(a)), said[0])
	}
	fact := map[string][]string{
		"take": {"area", said[0], "player"}, "leave": {"area", said[0], "empty"},
		"base": {"base", said[0], "player"}, "deplete": {"depleted", said[0], "yes"},
	}[verb]
	return append(fact, said[1:]...), nil
}
