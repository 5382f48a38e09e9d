package language

import (
	"slices"

	"invader/internal/names"
	"invader/internal/tomlfile"
	"invader/rules/lang"
)

// maxLookup is the highest number that a lookup's rows may name.
const maxLookup = 999

type datumKey struct {
	of   lang.Type
	name string
}

// datum is a value for each member of a type, or for each of a run of numbers.
type datum struct {
	key, typ lang.Type
	first    lang.Value
	values   []lang.Value
}

func (c *Compiler) addList(items []lang.Value) lang.Value {
	c.program.Lists = append(c.program.Lists, items)
	return lang.Value(len(c.program.Lists) - 1)
}

func (c *Compiler) declareData() {
	if c.program.Map != nil {
		c.declareLaneData(c.program.Map)
		for i, a := range c.file.Areas {
			for _, tag := range a.Value.Tags {
				c.give(lang.Area, value{At: tag.At, Name: tag.ID, Data: true}, i)
			}
			c.giveAll(lang.Area, a.Value.Data, i)
		}
	}
	for _, set := range c.file.Sets {
		if t, ok := c.sets[set.ID]; ok {
			for i, member := range set.Value {
				c.giveAll(t, member.Value, i)
			}
		}
	}
	for _, file := range c.file.Decks {
		d := c.decks[file.ID]
		copies := make([][]int, len(d.Faces))
		for card, face := range d.Cards {
			copies[face] = append(copies[face], card)
		}
		for face, cards := range copies {
			c.giveAll(d.Type, file.Value.Cards[face].Value.Data, cards...)
		}
	}
	for _, l := range c.file.Lookups {
		c.declareLookup(l.Ref, l.Value)
	}
}

func (c *Compiler) giveAll(of lang.Type, data loose, members ...int) {
	for _, v := range c.entries(data, "{ strength = 3 }, or {}") {
		if len(c.checker.Problems) < tomlfile.MaxProblems && c.free(v, v.Name) {
			c.give(of, v, members...)
		}
	}
}

func (c *Compiler) give(of lang.Type, v value, members ...int) {
	key := datumKey{of, v.Name}
	if c.data[key] == nil {
		c.data[key], c.dataNames[v.Name] = &datum{key: of}, true
	}
	c.fill(c.data[key], c.program.Size(of), v, members...)
}

// fill sets some of a datum's values. The first that is given fixes their type.
func (c *Compiler) fill(d *datum, size int, v value, places ...int) {
	hint := anything
	if d.values != nil {
		hint = d.typ
	}
	t, given, ok := c.literal(v, hint)
	if d.values == nil {
		d.typ, d.values = t, make([]lang.Value, size)
		if t.IsMember() {
			d.values = slices.Repeat([]lang.Value{lang.None}, size)
		}
	}
	if ok && t != d.typ {
		c.problem(v, "%s is %s here and %s before; make them alike",
			v.At, names.A(c.program.TypeName(t)), names.A(c.program.TypeName(d.typ)))
	}
	for _, i := range places {
		d.values[i] = given
	}
}

// ownMember finds a member of the map, a set or an option, trying the hinted type first.
func (c *Compiler) ownMember(name ref, hint lang.Type) (t lang.Type, i int, ok bool) {
	types := []lang.Type{hint.Member(), lang.Area}
	for kind := range c.program.Kinds {
		types = append(types, lang.FirstOwn+lang.Type(kind))
	}
	var known []string
	for _, t := range types {
		if c.deckOf(t) != nil {
			continue
		}
		if i := slices.Index(c.program.Members(t), name.ID); i >= 0 {
			return t, i, true
		}
		known = append(known, c.program.Members(t)...)
	}
	if known == nil {
		c.checker.Add(name.At, "unknown name %s; list it in a set, as %s = {} under [sets.NAME]",
			names.Quote(name.ID), name.ID)
	} else {
		c.checker.Unknown("area or member of a set", name, slices.Compact(slices.Sorted(slices.Values(known))))
	}
	return lang.Number, 0, false
}

// literal reads a number, a truth, a member's name or a list of one of those.
func (c *Compiler) literal(v value, hint lang.Type) (t lang.Type, given lang.Value, ok bool) {
	switch data := v.Data.(type) {
	case int64:
		if data >= -lang.MaxNumber && data <= lang.MaxNumber {
			return lang.Number, lang.Value(data), true
		}
	case bool:
		if data {
			given = 1
		}
		return lang.Truth, given, true
	case string:
		t, i, ok := c.ownMember(ref{ID: names.Fold(data), At: v.At}, hint)
		return t, lang.Value(i), ok
	case nil:
		if !v.Table && len(v.Items) <= lang.MaxMembers {
			return c.literalList(v, hint.Member())
		}
	}
	c.problem(v, "%s cannot be data; write a whole number, true, a name, or a list of up to %d", v.At, lang.MaxMembers)
	return lang.Number, 0, false
}

func (c *Compiler) literalList(v value, t lang.Type) (lang.Type, lang.Value, bool) {
	var items []lang.Value
	for i, item := range v.Items {
		itemType, given, ok := c.literal(item, t)
		if ok && (itemType&lang.ListOf != 0 || i > 0 && itemType != t) {
			c.problem(item, "%s mixes different things; list only numbers, or only members of one set", v.At)
			ok = false
		}
		if !ok {
			return lang.Number, 0, false
		}
		t, items = itemType, append(items, given)
	}
	return t | lang.ListOf, c.addList(items), true
}

func (c *Compiler) declareLookup(name ref, rows tomlfile.Named[loose]) {
	d := &datum{}
	c.lookups[name.ID] = d
	if len(rows) == 0 || functions[name.ID] > 0 || slices.Contains(reserved, name.ID) {
		c.checker.Add(name.At, "%s is empty, or is a word of the language; give it rows and its own name", name.At)
		return
	}
	low, high, numbered := run(rows[0].ID)
	if !numbered {
		c.lookupByMember(d, name, rows)
		return
	}
	for _, row := range rows {
		if from, to, ok := run(row.ID); ok {
			low, high = min(low, from), max(high, to)
		}
	}
	low, high = min(low, maxLookup), min(high, maxLookup)
	places := make([][]int, len(rows))
	for n, row := range cover(c, name.At, rows, low, high) {
		places[row] = append(places[row], n)
	}
	d.first = lang.Value(low)
	for i, row := range rows {
		c.fill(d, high-low+1, row.Value.Value(), places[i]...)
	}
}

func (c *Compiler) lookupByMember(d *datum, name ref, rows tomlfile.Named[loose]) {
	t, _, ok := c.ownMember(rows[0].Ref, anything)
	if !ok {
		return
	}
	members := c.program.Members(t)
	for _, row := range rows {
		c.fill(d, len(members), row.Value.Value(), c.among("member", row.Ref, members))
	}
	d.key = t
	for _, member := range members {
		if !slices.Contains(ids(rows), member) {
			c.checker.Add(name.At, "%s has no row for %s; add one", name.At, member)
		}
	}
}
