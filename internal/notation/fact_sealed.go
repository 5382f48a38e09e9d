package notation

import (
	"encoding/binary"
	"encoding/hex"
	"encoding/json"
	"hash/crc32"
	"math/rand/v2"
	"slices"
	"strings"

	"invader/internal/game"
	"invader/rules"
	"invader/rules/lang"
)

// SecretsFact is the hidden counters, packed. It is spelled in a code that keeps them from a glance, and no more.
type SecretsFact []byte

func hiddenCells(p *lang.Program) (cells []int) {
	for _, c := range p.Counters {
		for owner := 0; c.Hidden && owner < p.Owners(c); owner++ {
			cells = append(cells, c.Cell+owner)
		}
	}
	return cells
}

// scramble undoes itself.
func scramble(key uint32, text []byte) []byte {
	stream, out := rand.NewPCG(uint64(key), 0), slices.Clone(text)
	for i := range out {
		out[i] ^= byte(stream.Uint64())
	}
	return out
}

const notSecrets = "those are not this game's secrets; copy the whole line from what `show` prints"

func parseSecrets(r *reader) Fact {
	code, err := hex.DecodeString(r.word("the code", nil))
	if err != nil || len(code) != crc32.Size+2*len(hiddenCells(r.Program)) {
		r.fail(notSecrets)
		return nil
	}
	sum := binary.BigEndian.Uint32(code)
	f := SecretsFact(scramble(sum, code[crc32.Size:]))
	if crc32.ChecksumIEEE(f) != sum {
		r.fail(notSecrets)
	}
	return f
}

// Text implements Fact.
func (f SecretsFact) Text(rules.Table) string {
	sum := crc32.ChecksumIEEE(f)
	return "secrets " + hex.EncodeToString(append(binary.BigEndian.AppendUint32(nil, sum), scramble(sum, f)...))
}

// Actual implements Fact.
func (SecretsFact) Actual(g *game.Game) Fact {
	var f SecretsFact
	store := g.Store()
	for _, cell := range hiddenCells(g.Rules.Program) {
		f = binary.BigEndian.AppendUint16(f, uint16(store[cell]))
	}
	return f
}

func (f SecretsFact) set(g *game.Game) error {
	p, store := g.Rules.Program, g.Store()
	for i, cell := range hiddenCells(p) {
		store[cell] = int16(binary.BigEndian.Uint16(f[2*i:]))
	}
	if _, err := p.RestoreStore(p.RecordStore(store)); err != nil {
		return g.Rules.Words.Refuse(notSecrets)
	}
	g.Kept = p.Keep(store, g.Kept)
	return nil
}

// quotedRecord is a record with single quotes, so that it can stand between double ones.
type quotedRecord string

var (
	toSingle = strings.NewReplacer(`"`, "'", "'", `\u0027`)
	toDouble = strings.NewReplacer("'", `"`)
)

func quoteRecord(g *game.Game, form func(*clerk)) quotedRecord {
	record, _ := write(g, form) // names and numbers cannot fail
	return quotedRecord(toSingle.Replace(string(record)))
}

func (q quotedRecord) record() Record { return Record(toDouble.Replace(string(q))) }

// state reads the option that holds one.
func (r *reader) state(whose string) quotedRecord {
	r.value("state") // which folds it, so it is taken as typed
	q := quotedRecord(strings.Join(r.line.Values("state"), ","))
	if !json.Valid(q.record()) {
		r.fail("that is not %s state; copy the whole line from what `show` prints", whose)
	}
	return q
}

// UnfinishedFact is the turn that a question or a battle has stopped, with that battle, as a save holds them.
type UnfinishedFact struct{ state quotedRecord }

const nothingUnfinished quotedRecord = "{}"

func parseUnfinished(r *reader) Fact {
	if r.line.Values("state") == nil {
		r.oneOf("word", []string{none})
		return &UnfinishedFact{nothingUnfinished}
	}
	return &UnfinishedFact{r.state("a rule's")}
}

// Text implements Fact.
func (f *UnfinishedFact) Text(rules.Table) string {
	if f.state == nothingUnfinished {
		return "unfinished " + none
	}
	return `unfinished state="` + string(f.state) + `"`
}

// Actual implements Fact.
func (*UnfinishedFact) Actual(g *game.Game) Fact {
	return &UnfinishedFact{quoteRecord(g, (*clerk).unfinished)}
}

func (f *UnfinishedFact) set(g *game.Game) error {
	if g.Over() {
		return g.Table().Ready()
	}
	next := g.Fork()
	next.Turn, next.Battle = rules.Turn{}, rules.Battle{}
	next.Own.Piles.InPlay, next.Own.Events.Chosen = 0, 0
	if err := read(next, f.state.record(), (*clerk).unfinished); err != nil {
		return err
	}
	next.Table().SwapCopiesInPlay()
	return adopt(g, next)
}
