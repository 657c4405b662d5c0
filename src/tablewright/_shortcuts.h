// The compiled build adds this to the header that mypyc writes. Each shortcut does the commonest case of a runtime
// function in place, and leaves every other case to that function.

// Every table and bot is of a subclass, which Python would confirm by a call that walks all of its ancestors.
static inline int is_instance(PyObject *object, PyTypeObject *type) {
    PyTypeObject *own = Py_TYPE(object);
    return own == type || own->tp_base == type || PyType_IsSubtype(own, type);
}
#undef PyObject_TypeCheck
#define PyObject_TypeCheck(object, type) is_instance((PyObject *)(object), type)

// mypyc builds a frame object for each function that an exception leaves. Nobody reads those of a pause or an ending.
static CPy_NOINLINE void add_traceback_of_error(const char *file, const char *function, int line, PyObject *globals) {
    PyTypeObject *raised = (PyTypeObject *)PyErr_Occurred();
    if (raised != CPyType_rerun___Paused && raised != CPyType_table___GameOver)
        CPy_AddTraceback(file, function, line, globals);
}
#define CPy_AddTraceback add_traceback_of_error

// A compiled function that is called through a variable, as a game's step is, needs no help from the interpreter.
static inline PyObject *call(PyObject *callable, PyObject *const *args, size_t count, PyObject *names) {
    if (PyCFunction_CheckExact(callable) && PyCFunction_GET_FLAGS(callable) == (METH_FASTCALL | METH_KEYWORDS)) {
        _PyCFunctionFastWithKeywords function = (void *)PyCFunction_GET_FUNCTION(callable);
        return function(PyCFunction_GET_SELF(callable), args, PyVectorcall_NARGS(count), names);
    }
    return PyObject_Vectorcall(callable, args, count, names);
}
#define PyObject_Vectorcall call

// Nor need its arguments be parsed, if all are given in order.
static inline int take_arguments(PyObject *const *args, Py_ssize_t count, PyObject **const *places) {
    for (Py_ssize_t at = 0; at < count; at++)
        *places[at] = args[at];
    return 1;
}
#define CPyArg_ParseStackAndKeywordsSimple(args, count, names, parser, ...) \
    (names == NULL && count == sizeof((PyObject **[]){__VA_ARGS__}) / sizeof(PyObject **) \
         ? take_arguments(args, count, (PyObject **[]){__VA_ARGS__}) \
         : CPyArg_ParseStackAndKeywordsSimple(args, count, names, parser, __VA_ARGS__))

// A sequence is nearly always a list or a tuple, and an index counts from its start.
#ifndef Py_GIL_DISABLED
static inline int is_plain(PyObject *things) {
    return PyTuple_CheckExact(things) || PyList_CheckExact(things);
}
static inline int is_within(PyObject *things, CPyTagged index) {
    return likely(CPyTagged_CheckShort(index) && index >> 1 < (size_t)Py_SIZE(things));
}
static inline CPyTagged size_of(PyObject *things) {
    return is_plain(things) ? CPyTagged_ShortFromSsize_t(Py_SIZE(things)) : CPyObject_Size(things);
}
static PyObject *item_at(PyObject *things, PyObject *key) {
    if (is_plain(things) && PyLong_CheckExact(key)) {
        CPyTagged index = CPyTagged_BorrowFromObject(key);
        if (is_within(things, index))
            return Py_NewRef(PySequence_Fast_GET_ITEM(things, index >> 1));
    }
    return PyObject_GetItem(things, key);
}
static inline PyObject *item_of(PyObject *list, CPyTagged index) {
    return is_within(list, index) ? Py_NewRef(PyList_GET_ITEM(list, index >> 1)) : CPyList_GetItem(list, index);
}
static inline PyObject *borrowed_item_of(PyObject *list, CPyTagged index) {
    return is_within(list, index) ? PyList_GET_ITEM(list, index >> 1) : CPyList_GetItemBorrow(list, index);
}
#define CPyObject_Size size_of
#define PyObject_GetItem item_at
#define CPyList_GetItem item_of
#define CPyList_GetItemBorrow borrowed_item_of
#endif
