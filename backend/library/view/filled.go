package view

import "reflect"

// Filled replaces the nil slices and maps in a result by empty ones, since JSON
// would turn them into null.
func Filled[T any](value T, err error) (T, error) {
	fill(reflect.ValueOf(&value).Elem())
	return value, err
}

func fill(v reflect.Value) {
	switch kind := v.Kind(); {
	case !v.CanSet():
	case kind == reflect.Struct:
		for _, field := range v.Fields() {
			fill(field)
		}
	case kind == reflect.Map && v.IsNil():
		v.Set(reflect.MakeMap(v.Type()))
	case kind == reflect.Slice && v.IsNil():
		v.Set(reflect.MakeSlice(v.Type(), 0, 0))
	case kind == reflect.Slice:
		for i := range v.Len() {
			fill(v.Index(i))
		}
	}
}
