//go:build ignore

package language

import (
	"fmt"
	"os"
	"regexp"
	"slices"
	"strconv"
	"strings"
	"testing"

	"invader/dice"
	"invader/internal/board"
	"invader/internal/tomlfile"
	"invader/rules/lang"
)

// host is a small game: two invaders, two planets of four areas, two paths, and some figures.
type host struct {
	lang.Machine
	store  lang.Store
	paused lang.Paused
	luck   dice.Stream
	stated map[string][]string // by roll, pick and card
	round  int
	held   [board.MaxSides]lang.Set
	placed []lang.Value
	heard  []lang.Happening
	rules  map[string]*lang.Rule
	doubts string
}

func (h *host) All(t lang.Type, page int) lang.Set {
	switch {
	case t == lang.Side:
		return 0b1100
	case t == lang.Area:
		return 0xff
	case t == lang.Figure && page > 1:
		return 0
	case t == lang.Figure:
		return 0b111 // in areas 0 and 4
	}
	return 0b11
}

func (h *host) Named(t lang.Type, i int) lang.Value {
	if t == lang.Side {
		return []lang.Value{2, 3, lang.None}[i]
	}
	return lang.Value(i)
}

func (h *host) Name(t lang.Type, v lang.Value) string { return fmt.Sprint(h.TypeName(t), "-", v) }
func (h *host) Neighbours(a board.Area) board.Areas   { return 0xf << (a &^ 3) &^ board.Only(a) }

func (h *host) next(kind string) (string, bool) {
	if len(h.stated[kind]) == 0 {
		return "", false
	}
	first := h.stated[kind][0]
	h.stated[kind] = h.stated[kind][1:]
	return first, true
}

func (h *host) Roll(_ *lang.Step, d dice.Dice) int {
	if stated, ok := h.next("roll"); ok {
		n, _ := strconv.Atoi(stated)
		return n
	}
	return d.Roll(&h.luck)
}

func (h *host) among(kind string, t lang.Type, candidates []lang.Value) lang.Value {
	stated, ok := h.next(kind)
	if !ok {
		return candidates[h.luck.Intn(len(candidates))]
	}
	for _, v := range candidates {
		if h.Members(t)[v] == stated {
			return v
		}
	}
	panic(stated + " is no candidate")
}

func (h *host) Pick(c *lang.Choice) lang.Value { return h.among("pick", c.Type, c.Among) }

func (h *host) Draw(d *lang.Deck, cards lang.Set) lang.Value {
	candidates := make([]lang.Value, 0, lang.MaxMembers)
	for card := range cards.All() {
		candidates = append(candidates, lang.Value(card))
	}
	return h.among("card", d.Type, candidates)
}

func vocabulary(masks bool) lang.Vocabulary {
	type value = lang.Value
	area, figure := []lang.Type{lang.Area}, []lang.Type{lang.Figure}
	holder := lang.Word{Name: "holder", Property: true, Args: area, Result: lang.Side, Phrase: "the holder of {1}"}
	holder.Get = func(h lang.Host, a, _, _ value) value {
		return value(slices.IndexFunc(h.(*host).held[:], func(s lang.Set) bool { return s.Has(uint8(a)) }))
	}
	planet := lang.Word{Name: "planet", Property: true, Args: area, Result: lang.Planet}
	planet.Get = func(_ lang.Host, a, _, _ value) value { return a / 4 }
	if masks {
		holder.Having = func(h lang.Host, v value) lang.Set { return h.(*host).held[v] }
		planet.Having = func(_ lang.Host, v value) lang.Set { return 0xf << (4 * v) }
	}
	base := holder
	base.Name = "base"
	return lang.Vocabulary{
		Names: map[lang.Type][]string{lang.Side: {"ant", "bee", "moth"}, lang.Unit: {"drone", "queen"}},
		Words: []lang.Word{holder, base, planet,
			{Name: "round", Get: func(h lang.Host, _, _, _ value) value { return value(h.(*host).round) }},
			{Name: "price", Property: true, Args: figure, Get: func(_ lang.Host, f, _, _ value) value { return f }},
		},
		Verbs: []lang.Verb{
			{Name: "fight", Do: func(lang.Host, *lang.Step, []value) bool { return true }},
			{Name: "produce", Self: true, Args: area, Do: func(lang.Host, *lang.Step, []value) bool { return false }},
			{Name: "study", Self: true, Calls: func(h lang.Host, _ *lang.Step, _ value) *lang.Rule {
				return h.(*host).Hosted[0]
			}},
			{Name: "place", Args: []lang.Type{lang.Unit | lang.ListOf, lang.Place}, Links: []string{"", "at"},
				Do: func(h lang.Host, _ *lang.Step, args []value) bool {
					h.(*host).placed = append(slices.Clone(h.(*host).Lists[args[0]]), args[1])
					return false
				}},
		},
	}
}

var gameTable = regexp.MustCompile(`(?m)^\[game\]\n(.+\n)+`)

func merge(c *tomlfile.Checker, texts ...string) *File {
	var docs []*tomlfile.Doc
	for i, text := range texts {
		text = gameTable.ReplaceAllString(text, "")
		if doc := c.Parse(fmt.Sprint("file", i+1), text); doc != nil {
			tomlfile.Loosen[File](doc, text)
			docs = append(docs, doc)
		}
	}
	return tomlfile.Merge[File](c, docs...)
}

// load compiles some files, and each of some effects as a rule of its own.
func load(masks bool, effects []string, texts ...string) (*host, error) {
	c := &tomlfile.Checker{}
	file := merge(c, texts...)
	compiler := New(c, file, Setting{Vocabulary: vocabulary(masks), Board: len(file.Areas) == 0})
	h := &host{round: 1, luck: 1, stated: map[string][]string{}, held: [board.MaxSides]lang.Set{0xc0, 0x18, 0x07, 0x20}}
	h.rules = map[string]*lang.Rule{"attack": compiler.Order("attack")}
	for _, effect := range effects {
		if h.rules[effect] == nil {
			h.rules[effect] = compiler.Rule(effect, doing(value{At: file.At, Data: effect}))
		}
	}
	if i := slices.Index(ids(file.Orders), "row"); i >= 0 {
		compiler.Row("row", file.Orders[i].Value.Value(), nil)
	}
	h.Machine = lang.Machine{Program: compiler.Finish(), Host: h, Store: &h.store, Paused: &h.paused}
	if err := c.Err(); err != nil {
		return nil, err
	}
	h.doubts, h.Fired = c.Doubts.Error(), make([]int, len(h.Names))
	h.Listen = func(e lang.Happening) { h.heard = append(h.heard, e) }
	h.Deal(h.Store)
	h.Run(h.Moments[lang.OnSetup])
	h.Run(h.Moments[lang.OnRound])
	return h, nil
}

func mustLoad(t testing.TB, texts ...string) *host {
	t.Helper()
	h, err := load(true, nil, texts...)
	if err != nil {
		t.Fatal(err)
	}
	return h
}

func fileText(t testing.TB, name string) string {
	t.Helper()
	text, err := os.ReadFile(name)
	if err != nil {
		t.Fatal(err)
	}
	return string(text)
}

// said is the instructions since it was last asked.
func (h *host) said() string {
	var texts []string
	for _, e := range h.heard {
		if e.Kind == lang.Said {
			texts = append(texts, e.Text)
		}
	}
	h.heard = nil
	return strings.Join(texts, " ")
}

// reopen checks that the state comes back whole from its records.
func (h *host) reopen(t testing.TB) {
	t.Helper()
	paused, err := h.RestorePaused(h.RecordPaused())
	if err != nil || paused.Unfinished() && paused != h.paused {
		t.Fatalf("the paused run does not come back: %v", err)
	}
	if store, err := h.RestoreStore(h.RecordStore(h.Store)); err != nil || store != h.store {
		t.Fatalf("the store does not come back: %v", err)
	}
}

// play follows a script, whose commands have | between. "! EFFECT" does it, "? CONDITION" must hold,
// and "> WORDS" must be all that the last command said.
func play(t *testing.T, script string, texts ...string) *host {
	t.Helper()
	commands := strings.Split(strings.Join(strings.Fields(script), " "), " | ")
	effectOf := func(command string) string {
		if command[0] == '?' {
			return "say {" + command[2:] + "}"
		}
		return command[2:]
	}
	var effects []string
	for _, command := range commands {
		if command[0] == '?' || command[0] == '!' {
			effects = append(effects, effectOf(command))
		}
	}
	h, err := load(true, effects, texts...)
	if err != nil {
		t.Fatal(err)
	}
	status, said := lang.Done, ""
	for _, command := range commands {
		words := slices.DeleteFunc(strings.Fields(command), func(word string) bool {
			kind, stated, _ := strings.Cut(word, "=")
			if kind != "" && stated != "" {
				h.stated[kind] = strings.Split(stated, ",")
			}
			return stated != ""
		})
		sound := true
		switch words[0] {
		case "!":
			h.Run(h.rules[effectOf(command)])
		case "?":
			h.Run(h.rules[effectOf(command)])
			sound = h.said() == "yes"
		case ">":
			sound = said == command[2:]
		case "ended":
			sound = (status == lang.Ended || h.CheckEndings() == lang.Ended) && h.Ending.ID == words[1]
		default:
			status = h.command(t, words)
			said, sound = h.said(), status != lang.Failed
		}
		if !sound || len(h.stated["roll"])+len(h.stated["card"]) > 0 && status != lang.Asking {
			t.Fatalf("at %q, having said %q (%v, %v): %v",
				command, said, h.Err, h.stated, h.RecordStore(h.Store).Counters)
		}
		h.reopen(t)
	}
	return h
}

func (h *host) command(t *testing.T, words []string) (status lang.Status) {
	var err error
	switch words[0] {
	case "turn":
		status = h.Run(h.Turn)
	case "regroup":
		h.Run(h.Moments[lang.OnRegroup])
		h.round++
		status = h.Run(h.Moments[lang.OnRound])
	case "resume":
		status = h.Resume()
	case "answer":
		n, _ := strconv.Atoi(words[1])
		status, err = h.Answer(lang.Value(n))
	case "option":
		n, _ := strconv.Atoi(words[2])
		h.store[h.Counter(words[1]).Cell] = int16(n)
	default:
		moves, _ := h.Legal(nil)
		i := slices.IndexFunc(moves, func(m lang.Move) bool {
			text, _ := h.Describe(m)
			return text == strings.Join(words, " ")
		})
		if i < 0 {
			t.Fatalf("%v is not legal", words)
		}
		status, err = h.Play(moves[i])
	}
	if err != nil {
		t.Fatal(err)
	}
	return status
}
