package game

import (
	"cmp"
	"fmt"
	"slices"
	"strconv"
	"strings"

	"invader/dice"
	"invader/internal/board"
	"invader/internal/names"
	"invader/rules"
	"invader/rules/event"
	"invader/rules/lang"
)

// Stated is luck that a command states. Once it runs out, the seed takes over.
type Stated struct {
	Rolls    []int
	Picks    []string
	Cards    []string // of the pack's own decks
	Drawn    []string // the tracked player's combat and event cards
	Choices  []string // a commander's: a building, a unit, go or wait, a mission and its place, or book
	Salt     uint64   // other than 0, re-rolls whatever is not stated
	OwnDice  bool     // fail with a *NeedRoll instead of rolling for the player
	OwnCards bool     // fail with a *NeedCard instead of drawing from one of the pack's own decks
}

func (s *Stated) none() bool {
	return len(s.Rolls)+len(s.Picks)+len(s.Cards)+len(s.Drawn)+len(s.Choices) == 0 &&
		s.Salt == 0 && !s.OwnDice && !s.OwnCards
}

// String spells the luck as a script does.
func (s *Stated) String() string {
	var rolls, options []string
	for _, roll := range s.Rolls {
		rolls = append(rolls, strconv.Itoa(roll))
	}
	for i, values := range [][]string{s.Cards, rolls, s.Picks, s.Choices, s.Drawn} {
		if len(values) > 0 {
			key := [...]string{"card=", "roll=", "pick=", "choose=", "drawn="}[i]
			options = append(options, key+strings.Join(values, ","))
		}
	}
	if s.Salt != 0 {
		options = append(options, fmt.Sprint("luck=", s.Salt))
	}
	return strings.Join(options, " ")
}

// Add states the answer to a question.
func (s *Stated) Add(t rules.Table, a Asked) {
	switch {
	case a.IsRoll():
		s.Rolls = append(s.Rolls, a.Answer)
	case a.Question.Topic == event.WhichCard:
		s.Cards = append(s.Cards, a.Name(t))
	case a.Question.Topic.IsDraw():
		s.Drawn = append(s.Drawn, a.Name(t))
	case a.IsPick():
		s.Picks = append(s.Picks, a.Name(t))
	default:
		s.Choices = append(s.Choices, a.Name(t))
	}
}

// Asked is a roll or a question, with the answer that it got.
type Asked struct {
	Throw    event.Throw
	Question event.Question
	Answer   int
}

// IsRoll tells whether dice were rolled.
func (a Asked) IsRoll() bool { return a.Question.Options == 0 }

// IsPick tells whether a place was picked.
func (a Asked) IsPick() bool { return !a.IsRoll() && a.Question.Topic < event.WhichBuilding }

// Parse reads another answer to the same roll or question.
func (a Asked) Parse(t rules.Table, text string) (int, error) {
	if a.IsRoll() {
		total, err := strconv.Atoi(text)
		if d := a.Throw.Dice; err != nil || total < d.Min() || total > d.Max() {
			return 0, t.Words.Refuse("that roll cannot be %s; use a whole number from %d to %d",
				names.Quote(text), d.Min(), d.Max())
		}
		return total, nil
	}
	answer, ok := answerOf(t, a.Question, text)
	if !ok {
		return 0, impossible(t, a.Question, text)
	}
	return answer, nil
}

const byTheBook = "book"

func answerOf(t rules.Table, q event.Question, id string) (int, bool) {
	if id == byTheBook && q.Topic >= event.WhichBuilding && !q.Topic.IsDraw() {
		return event.ByTheBook, true
	}
	for option := range q.Options.All() {
		if t.AnswerID(q, int(option)) == id {
			return int(option), true
		}
	}
	if i := slices.Index(optionNames(t, q), id); i >= 0 {
		return int(slices.Collect(q.Options.All())[i]), true
	}
	return 0, false
}

func impossible(t rules.Table, q event.Question, value string) error {
	return t.Words.Refuse("%s is impossible as %s; the candidates are %s", names.Quote(value), Subject(t, q),
		t.Candidates(q))
}

// NeedRoll asks for the player's own dice. Run the command again with one more roll.
type NeedRoll struct {
	event.Throw
	Seeded int // what the program would have rolled
}

func (n *NeedRoll) Error() string { return fmt.Sprintf("roll %s, and add the total to roll=", n.Dice) }

// NeedCard asks which card the player has drawn from a paper deck. Run the command again with one more card.
type NeedCard struct {
	event.Question
	Deck       *lang.Deck
	Candidates []string
}

func (n *NeedCard) Error() string {
	return fmt.Sprintf("draw from the %s deck, and add the card to card=: %s", n.Deck.ID, names.Or(n.Candidates))
}

// decider answers from stated luck first, then from a commander, then from the seed.
// The seed's streams move on either way, so stating one answer leaves the rest alone.
type decider struct {
	g      *Game
	stated Stated
	err    error          // the first stated value that was impossible
	last   event.Question // the last pick, for the message about a value left over
}

func (d *decider) fail(err error) { d.err = cmp.Or(d.err, err) }

func (d *decider) record(a Asked) int {
	if d.g.Recording {
		d.g.Asked = append(d.g.Asked, a)
	}
	return a.Answer
}

// nextCard gives the coming card its own luck.
func (d *decider) nextCard() { d.g.Luck.Key(d.g.Played+1, d.stated.Salt) }

func (d *decider) Draw(deck *dice.Deck) int {
	d.nextCard()
	if deck == nil {
		return 0
	}
	return deck.Pick(&d.g.Luck.Cards)
}

func (d *decider) Roll(throw event.Throw) int {
	stream := &d.g.Luck.Dice
	if throw.Unit != board.NoUnit {
		stream = &d.g.Luck.Battles
	}
	total := throw.Dice.Roll(stream)
	if len(d.stated.Rolls) == 0 && !d.stated.OwnDice && !d.g.Recording {
		return total
	}
	return d.settleRoll(throw, total)
}

// settleRoll puts a stated total in place of the seed's.
func (d *decider) settleRoll(throw event.Throw, total int) int {
	switch rolls := d.stated.Rolls; {
	case len(rolls) == 0:
		if d.stated.OwnDice {
			d.fail(&NeedRoll{throw, total})
		}
	case rolls[0] < throw.Dice.Min() || rolls[0] > throw.Dice.Max():
		d.fail(d.g.Rules.Words.Refuse("%s cannot roll %d; use %d to %d", throw.Dice, rolls[0], throw.Dice.Min(),
			throw.Dice.Max()))
	default:
		total, d.stated.Rolls = rolls[0], rolls[1:]
	}
	return d.record(Asked{Throw: throw, Answer: total})
}

func (d *decider) Pick(q *event.Question) int {
	if q.Topic == event.WhichCard {
		return d.card(*q)
	}
	if q.Topic.IsDraw() {
		return d.ownCard(*q)
	}
	answer := q.Draw(&d.g.Luck.Picks)
	if len(d.stated.Picks) > 0 {
		d.last = *q
	} else if !d.g.Recording && !d.g.Seats[q.Side].Commanded {
		return answer
	}
	return d.settle(*q, answer, &d.stated.Picks)
}

// card draws from one of the pack's own decks. Unlike a pick, it takes a stated value even with one candidate.
func (d *decider) card(q event.Question) int {
	t := d.g.Table()
	card := firstCopy(t.Program, q, q.Draw(&d.g.Luck.Cards))
	if len(d.stated.Cards) > 0 {
		id := d.stated.Cards[0]
		if stated, ok := answerOf(t, q, id); ok {
			card, d.stated.Cards = stated, d.stated.Cards[1:]
		} else {
			d.fail(impossible(t, q, id))
		}
	} else if d.stated.OwnCards {
		d.fail(&NeedCard{q, t.Program.Kinds[q.Of-lang.FirstOwn].Deck, t.AnswerIDs(q)})
	}
	return d.record(Asked{Question: q, Answer: card})
}

// ownCard draws one of the tracked player's combat or event cards.
func (d *decider) ownCard(q event.Question) int {
	card := q.Draw(&d.g.Luck.Hand)
	if stated, ok := d.take(q, &d.stated.Drawn); ok {
		card = stated
	}
	return d.record(Asked{Question: q, Answer: card})
}

func (d *decider) Choose(q event.Question) (int, bool) {
	if q.Topic == event.WhichBuilding && len(d.stated.Choices) == 0 && len(d.stated.Rolls) > 0 {
		d.stated.Choices = []string{byTheBook} // a stated roll is for the table
	}
	answer := d.settle(q, event.ByTheBook, &d.stated.Choices)
	return answer, answer != event.ByTheBook
}

// Advisor is the invaders' commanders.
type Advisor interface {
	// Ears hears the events that they learn from.
	Ears() *event.Ears
	// Advise gives a commander's answer to a question, if it has one.
	Advise(event.Question) (answer int, given bool)
	// Answered is told of the answer that stood, and whether a command stated it.
	Answered(q event.Question, answer int, stated bool)
}

// settle puts a commander's answer in place of the given one, and a stated value in place of either.
func (d *decider) settle(q event.Question, answer int, values *[]string) int {
	commanded := d.g.Seats[q.Side].Commanded
	if commanded {
		if advised, given := d.g.Advisor.Advise(q); given {
			answer = advised
		}
	}
	value, stated := d.take(q, values)
	if stated {
		answer = value
	}
	if commanded {
		d.g.Advisor.Answered(q, answer, stated)
	}
	return d.record(Asked{Question: q, Answer: answer})
}

// take uses up the next stated value if it names an option. With only one
// option, a value that names something else is left for a later question.
func (d *decider) take(q event.Question, values *[]string) (int, bool) {
	if len(*values) == 0 {
		return 0, false
	}
	answer, ok := answerOf(d.g.Table(), q, (*values)[0])
	if ok {
		*values = (*values)[1:]
	} else if q.Options.Len() > 1 {
		d.fail(impossible(d.g.Table(), q, (*values)[0]))
	}
	return answer, ok
}

// Subject says what a question is about, as in "Red's target".
func Subject(t rules.Table, q event.Question) string {
	switch q.Topic {
	case event.WhichCombatCard:
		return "your next combat card"
	case event.WhichEventCard:
		return "your next event card"
	case event.WhichMember:
		return "the " + t.Program.TypeName(q.Of) + " to pick"
	case event.WhichCard:
		return "the next " + t.Program.TypeName(q.Of)
	}
	return t.Faction(q.Side).Title + "'s " + t.Words.Say([...]string{
		event.WhichPath: "active {path}", event.WhichTarget: "target", event.WhichBaseSite: "{base} site",
		event.WhichOverflow: "overflow {area}", event.WhichDepletion: "{area} to {deplete}",
		event.WhichBuilding: "{building}", event.WhichUnit: "{unit}", event.WhetherToGo: "{line}",
		event.WhichStop: "scouts' next {planet}", event.WhichMission: "mission",
		event.MissionPlanet: "mission's {planet}", event.MissionArea: "mission's {area}",
	}[q.Topic])
}

// verdict judges the stated luck once the command has stopped.
func (d *decider) verdict() error {
	left := d.stated
	left.Salt, left.OwnDice, left.OwnCards = 0, false, false
	if d.err != nil || left.none() {
		return d.err
	}
	t := d.g.Table()
	what, fix := names.Printable(left.String())+" is left over", "take it out"
	switch {
	case len(left.Picks) == 0:
	case d.last.Options == 0:
		what += ", as there was nothing to pick: no candidates"
	default:
		what += fmt.Sprintf(": the last pick was %s, and its candidates were %s", Subject(t, d.last),
			t.Candidates(d.last))
	}
	if len(left.Cards)+len(left.Drawn) > 0 {
		what += ", as no more cards were drawn"
	}
	if t.Battle.Open {
		fix += ", or move it to the battle's answer if it is for later in the card"
	}
	if t.Turn.Rest.Asking() {
		fix += ", or move it to `answer` if it is for after the question"
	}
	return &rules.Refusal{What: what, Fix: fix}
}
