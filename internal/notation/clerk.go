package notation

import (
	"cmp"
	"encoding/json"
	"slices"
	"strconv"
	"strings"

	"invader/internal/board"
	"invader/internal/game"
	"invader/internal/names"
	"invader/rules"
)

// clerk copies between a game and a record, one way or the other. A form is a function that hands it each key
// with the value's place in the game, so one form both writes and reads. A key that ends in ? is left out
// while its value is blank. What is read is checked, and the first error sticks.
type clerk struct {
	*reader
	reading bool
	sheet

	areas, paths, planets, sides, places []string // the names, by id
}

// sheet is the JSON object in hand.
type sheet struct {
	fields map[string]Record
	order  []string // of the keys, as written
}

// item is the key of whatever stands alone: a whole record, or one value in a row.
const item = ""

func newClerk(g *game.Game) *clerk {
	c := &clerk{reader: newReader(g, Line{}), sheet: sheet{fields: map[string]Record{}}}
	c.areas, c.paths, c.planets = c.areaIDs(), c.pathIDs(), c.planetIDs()
	c.sides = append([]string{""}, spellAll(c.Sides|board.Only(board.Player), c.SideID)...)
	if !c.HasBoard() {
		return c
	}
	c.places = make([]string, c.Planets.Last().Place()+1)
	copy(c.places[board.Area(0).Place():], c.areas)
	copy(c.places[board.Path(0).Place():], c.paths)
	copy(c.places[board.Planet(0).Place():], c.planets)
	return c
}

// write fills in a form from a game.
func write(g *game.Game, form func(*clerk)) (Record, error) {
	c := newClerk(g)
	c.object(item, func() { form(c) })
	return c.fields[item], c.err
}

// read puts a record into a game, which is not to be played if that fails.
func read(g *game.Game, record Record, form func(*clerk)) error {
	c := newClerk(g)
	c.reading, c.fields[item] = true, record
	c.object(item, func() { form(c) })
	return c.err
}

func (c *clerk) check(err error) { c.err = cmp.Or(c.err, err) }

// require refuses to read what is impossible.
func (c *clerk) require(possible bool, key string) {
	if c.reading && !possible {
		c.check(&rules.Refusal{
			What: "the state's " + names.Quote(strings.TrimSuffix(key, "?")) + " is not a possible one",
			Fix:  "copy the whole line from what `show` prints",
		})
	}
}

var blanks = []string{"0", "false", `""`, "null", "[]", "{}"}

// field copies a plain value. One that is not in the record is zero.
func field[T any](c *clerk, key string, value *T) {
	key, optional := strings.CutSuffix(key, "?")
	if c.reading {
		*value = *new(T)
		c.require(!c.has(key) || json.Unmarshal(c.fields[key], value) == nil, key)
		delete(c.fields, key)
		return
	}
	text, err := json.Marshal(value)
	c.check(err)
	if !optional || !slices.Contains(blanks, string(text)) {
		c.fields[key], c.order = text, append(c.order, key)
	}
}

// has tells whether the record being read has a key that is still unread.
func (c *clerk) has(key string) bool { return c.reading && c.fields[key] != nil }

// object copies a form under a key.
func (c *clerk) object(key string, form func()) {
	inner := sheet{fields: map[string]Record{}}
	if c.reading {
		field(c, key, &inner.fields)
	}
	inner = c.on(inner, form)
	if c.reading {
		for unread := range inner.fields {
			c.require(false, unread)
		}
		return
	}
	pairs := ids(inner.order, func(key string) string { return strconv.Quote(key) + ":" + string(inner.fields[key]) })
	field(c, key, new(Record("{"+strings.Join(pairs, ",")+"}")))
}

// on copies a form on another sheet, and gives that back.
func (c *clerk) on(inner sheet, form func()) sheet {
	outer := c.sheet
	c.sheet = inner
	form()
	inner, c.sheet = c.sheet, outer
	return inner
}

// part is an object that only some states have.
func (c *clerk) part(key string, present bool, form func()) {
	if c.has(key) || !c.reading && present {
		c.object(key, form)
	}
}

// byName copies an object with a key for each of some things, in the order of the alphabet.
func (c *clerk) byName(key string, known []string, form func(name string, i int)) {
	c.object(key, func() {
		for _, name := range slices.Sorted(slices.Values(known)) {
			form(name, slices.Index(known, name))
		}
	})
}

// row copies an array of n values, or as many as the record has within some bounds, and tells how many.
func (c *clerk) row(key string, n, least, most int, form func(i int)) int {
	items := make([]Record, n)
	if c.reading {
		field(c, key, &items)
		c.require(len(items) >= least && len(items) <= most, key)
	}
	for i := 0; i < len(items) && c.err == nil; i++ {
		items[i] = c.on(sheet{fields: map[string]Record{item: items[i]}}, func() { form(i) }).fields[item]
	}
	if !c.reading {
		field(c, key, &items)
	}
	return len(items)
}

// list copies an array of objects, and gives those that it has read.
func list[T any](c *clerk, key string, items []T, form func(*T)) (added []T) {
	c.row(key, len(items), 0, MaxLine, func(i int) {
		var one T
		if !c.reading {
			one = items[i]
		}
		c.object(item, func() { form(&one) })
		if c.reading && c.err == nil {
			added = append(added, one)
		}
	})
	return added
}

type integer interface {
	~uint8 | ~uint16 | ~int16 | ~int32 | ~int
}

// number copies a number within some bounds.
func number[T integer](c *clerk, key string, value *T, low, high int) {
	field(c, key, value)
	if c.reading && (int(*value) < low || int(*value) > high) {
		c.require(false, key)
		*value = T(low)
	}
}

// name copies an id by its name.
func name[T integer](c *clerk, key string, id *T, known []string) {
	var text string
	if !c.reading {
		text = known[*id]
	}
	field(c, key, &text)
	if c.reading {
		*id = T(c.find(strings.TrimSuffix(key, "?"), text, known))
	}
}

// enum copies a value that knows its names.
func enum[T interface {
	~uint8
	Names() []string
}](c *clerk, key string, value *T) {
	name(c, key, value, (*value).Names())
}

// set copies some ids by their names.
func set[T ~uint8](c *clerk, key string, members *board.Set[T], known []string) {
	texts := spellAll(*members, func(id T) string { return known[id] })
	field(c, key, &texts)
	if c.reading {
		*members = 0
		for _, text := range texts {
			members.Add(T(c.find("name", text, known)))
		}
	}
}

// troops copies some units of a side.
func (c *clerk) troops(key string, side board.Side, units *board.Force) {
	texts := c.UnitIDs(units.Units())
	field(c, key, &texts)
	if c.reading {
		*units = c.force(side, texts)
	}
}

// counts copies a number for each of some things, leaving out the zeros.
func (c *clerk) counts(key string, known []string, values []uint8, most int) {
	c.byName(key, known, func(name string, i int) { number(c, name+"?", &values[i], 0, most) })
}
