package script

import (
	"slices"
	"strings"

	"invader/internal/board"
	"invader/internal/notation"
	"invader/rules"
)

// battleWords is the words that may follow `battle`.
func battleWords() (words []string) {
	for _, c := range notation.Commands() {
		if word, ok := strings.CutPrefix(c.Name, "battle "); ok {
			words = append(words, word)
		}
	}
	return words
}

// battle asks for the open battle's next step. Every question also takes any word that may follow `battle`.
func (d *dialogue) battle() error {
	v := d.voice()
	if f := &v.Battle.Fight; f.Fought == 0 && f.Count > 1 && !d.paired {
		d.say(v.LookAtBattle()[1:]...)
	}
	question, take := d.battleQuestion()
	return d.ask(question, func(answer notation.Line) error {
		answer.Words = toIDs(v.Table, answer.Words)
		switch verb := answer.Verb(); {
		case (verb == "won" || verb == "lost") && len(answer.Words) == 1 && answer.Options == nil:
			return d.report(verb)
		case answer.String() == "pair" && v.Battle.Fight.Count > 0:
			now := strings.TrimPrefix(notation.SpellMove(d.History.Game, rules.PairOf(&v.Battle.Fight)), "battle ")
			return &rules.Refusal{What: "`pair` needs a word for each skirmish: theirs, a slash and yours, with supporters after a plus", Fix: "it is now `" + now + "`"}
		case verb == "play":
			return d.playCard(answer.Rest())
		case slices.Contains(battleWords(), verb):
			return d.do("battle %s", answer)
		}
		return take(answer)
	})
}

const reportIt = "If you fight it on the table, type won or lost."

func (d *dialogue) battleQuestion() (string, func(notation.Line) error) {
	v := d.voice()
	f := &v.Battle.Fight
	splash, splashing := v.PendingSplash()
	switch {
	case f.Count == 0 && v.Undefended():
		return v.Say("%s I know of no {units} of yours there. Enter gives it up; or list them, or type won or lost.", v.Stakes()), d.enterOr("battle done", "battle units")
	case f.Count == 0:
		army := v.LikelyArmy(v.Battle.Area, v.ArmyLimit())
		question, again := v.Say("%s %s To fight it here, list your {units}.", v.Stakes(), reportIt), "battle units "+v.Spell(&army, " ")
		if line, _ := notation.Cut(again); d.check(line) == nil {
			return question + " Enter for " + v.Group(&army) + ".", d.enterOr(again, "battle units")
		}
		return question, d.muster
	case f.Fought < f.Count:
		question := v.Facing(int(f.Fought)) + " Type your card, as in 7/6. Enter rolls on your table."
		if f.Fought == 0 {
			question += " Type auto to roll the whole battle, or pair to rearrange it. " + reportIt
		}
		return question, d.playCard
	case splashing:
		team := &f.Teams[splash.Camp]
		victims, usual := team.Force(splash.Victims), team.Unit(f.Victim(splash.Camp, splash.Victims))
		question := v.Say("Splash takes one of %s {units}, among %s. Which? Enter for %s.", v.Whose(v.Battle.SideOf(splash.Camp)), v.Group(&victims), v.Unit(usual))
		return question, d.enterOr("battle splash "+v.Units[usual].ID, "battle splash")
	}
	return v.Say("The skirmishes are over. Enter carries out the result. To overrule it, type kill, spare or withdraw, and the {unit}."), d.finish
}

// enterOr runs one command for Enter, and another with any other answer after it.
func (d *dialogue) enterOr(usual, other string) func(notation.Line) error {
	return func(answer notation.Line) error {
		if answer.Blank() {
			return d.do("%s", usual)
		}
		return d.do("%s %s", other, answer)
	}
}

func (d *dialogue) muster(answer notation.Line) error {
	if v := d.voice(); answer.Blank() {
		f := v.Faction(board.Player)
		return v.Words.Refuse("this needs an answer; type won, lost, or your {units}, as in: 2 %s", v.Units[f.Units[0]].Plural)
	}
	return d.do("battle units %s", answer)
}

func (d *dialogue) playCard(answer notation.Line) error {
	if answer.Verb() != "" && !isCard(answer) {
		return unknownAnswer(answer, battleWords()...)
	}
	return d.run(CombatCard(answer, "battle", "play"))
}

func isCard(line notation.Line) bool {
	return line.Verb() != "" && strings.Trim(strings.Join(line.Words, ""), "0123456789/+-") == ""
}

// CombatCard spells a card as a player types it, after a command's words: 76, 7 6, 7/6, 7/6+2 or 76+2/1.
func CombatCard(typed notation.Line, command ...string) notation.Line {
	line, values := notation.Line{Words: command, Options: typed.Options}, strings.Join(typed.Words, "/")
	if i := strings.IndexAny(values, "+-"); i >= 0 {
		line, values = line.With("bonus", strings.TrimPrefix(values[i:], "+")), strings.TrimSuffix(values[:i], "/")
	}
	if len(values) == 2 && !strings.Contains(values, "/") {
		values = values[:1] + "/" + values[1:]
	}
	if typed.Verb() != "" {
		line.Words = append(slices.Clip(command), values)
	}
	return line
}

func (d *dialogue) finish(answer notation.Line) (err error) {
	if !answer.Blank() {
		return unknownAnswer(answer, battleWords()...)
	}
	v, done := d.voice(), notation.Line{Words: []string{"battle", "done"}}
	if v.MustRetreat() {
		if done, err = d.askOption(done, "retreat", v.Say("You have {units} that must retreat. To which {area}? Enter leaves it to me."), d.named(nil)); err != nil {
			return err
		}
	}
	return d.run(done)
}

// named reads an answer that lists things, where "all" is some units.
func (d *dialogue) named(all *board.Force) func([]string) []string {
	t := d.voice().Table
	return func(words []string) []string {
		switch strings.Join(words, " ") {
		case "none", "nowhere":
			return nil
		case "all":
			if all != nil {
				return t.UnitIDs(all.Units())
			}
		}
		return toIDs(t, words)
	}
}

// report asks how a battle went on the table.
func (d *dialogue) report(result string) error {
	v := d.voice()
	b := &v.Battle
	const how = "List them, or type all. Enter for none."
	move, err := d.askOption(notation.Line{Words: []string{"battle", result}}, "dead",
		v.Say("Which of %s {units} died? It had %s. %s", v.Whose(b.Side), v.Group(b.Invaders()), how), d.named(b.Invaders()))
	if err == nil && b.Players().Len() > 0 {
		move, err = d.askOption(move, "lost", v.Say("Which of yours died? You had %s. %s", v.Group(b.Players()), how), d.named(b.Players()))
	}
	if err == nil && result == "lost" && !b.HoldsGround() && d.anyLeft(move) {
		move, err = d.askOption(move, "retreat", v.Say("To which {area} did your {units} retreat? Enter if none did."), d.named(nil))
	}
	if err != nil {
		return err
	}
	return d.run(move)
}

// anyLeft tells whether the player may have units left to retreat after a report.
func (d *dialogue) anyLeft(report notation.Line) bool {
	g := d.History.Game
	c, _ := notation.Parse(g, report) // it has been checked
	outcome, mine := c.Move.(*rules.Outcome), g.Battle.Players().Len()
	return !g.Undefended() && (mine == 0 || outcome.Lost.Len() < mine)
}
