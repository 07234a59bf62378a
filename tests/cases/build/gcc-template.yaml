errors:
  - cause: 'error: no match for'
log: |2
  In file included from /usr/include/c++/12/bits/stl_tree.h:65,
                   from /usr/include/c++/12/map:60,
                   from t.cc:1:
  /usr/include/c++/12/bits/stl_function.h: In instantiation of ‘constexpr bool std::less<_Tp>::operator()(const _Tp&, const _Tp&) const [with _Tp = Op]’:
  /usr/include/c++/12/bits/stl_map.h:529:32:   required from ‘std::map<_Key, _Tp, _Compare, _Alloc>::mapped_type& std::map<_Key, _Tp, _Compare, _Alloc>::operator[](key_type&&) [with _Key = Op; _Tp = int; _Compare = std::less<Op>; _Alloc = std::allocator<std::pair<const Op, int> >; mapped_type = int; key_type = Op]’
  t.cc:3:39:   required from here
  /usr/include/c++/12/bits/stl_function.h:408:20: error: no match for ‘operator<’ (operand types are ‘const Op’ and ‘const Op’)
    408 |       { return __x < __y; }
        |                ~~~~^~~~~
  In file included from /usr/include/c++/12/bits/stl_algobase.h:64,
                   from /usr/include/c++/12/bits/stl_tree.h:63:
  /usr/include/c++/12/bits/stl_pair.h:663:5: note: candidate: ‘template<class _T1, class _T2> constexpr bool std::operator<(const pair<_T1, _T2>&, const pair<_T1, _T2>&)’
    663 |     operator<(const pair<_T1, _T2>& __x, const pair<_T1, _T2>& __y)
        |     ^~~~~~~~
  /usr/include/c++/12/bits/stl_pair.h:663:5: note:   template argument deduction/substitution failed:
  /usr/include/c++/12/bits/stl_function.h:408:20: note:   ‘const Op’ is not derived from ‘const std::pair<_T1, _T2>’
    408 |       { return __x < __y; }
        |                ~~~~^~~~~
  In file included from /usr/include/c++/12/bits/stl_algobase.h:67:
  /usr/include/c++/12/bits/stl_iterator.h:451:5: note: candidate: ‘template<class _Iterator> constexpr bool std::operator<(const reverse_iterator<_Iterator>&, const reverse_iterator<_Iterator>&)’
    451 |     operator<(const reverse_iterator<_Iterator>& __x,
        |     ^~~~~~~~
  /usr/include/c++/12/bits/stl_iterator.h:451:5: note:   template argument deduction/substitution failed:
  /usr/include/c++/12/bits/stl_function.h:408:20: note:   ‘const Op’ is not derived from ‘const std::reverse_iterator<_Iterator>’
    408 |       { return __x < __y; }
        |                ~~~~^~~~~
  /usr/include/c++/12/bits/stl_iterator.h:496:5: note: candidate: ‘template<class _IteratorL, class _IteratorR> constexpr bool std::operator<(const reverse_iterator<_Iterator>&, const reverse_iterator<_IteratorR>&)’
    496 |     operator<(const reverse_iterator<_IteratorL>& __x,
        |     ^~~~~~~~
  /usr/include/c++/12/bits/stl_iterator.h:496:5: note:   template argument deduction/substitution failed:
  /usr/include/c++/12/bits/stl_function.h:408:20: note:   ‘const Op’ is not derived from ‘const std::reverse_iterator<_Iterator>’
    408 |       { return __x < __y; }
        |                ~~~~^~~~~
  /usr/include/c++/12/bits/stl_iterator.h:1683:5: note: candidate: ‘template<class _IteratorL, class _IteratorR> constexpr bool std::operator<(const move_iterator<_IteratorL>&, const move_iterator<_IteratorR>&)’
   1683 |     operator<(const move_iterator<_IteratorL>& __x,
        |     ^~~~~~~~
  /usr/include/c++/12/bits/stl_iterator.h:1683:5: note:   template argument deduction/substitution failed:
  /usr/include/c++/12/bits/stl_function.h:408:20: note:   ‘const Op’ is not derived from ‘const std::move_iterator<_IteratorL>’
    408 |       { return __x < __y; }
        |                ~~~~^~~~~
  /usr/include/c++/12/bits/stl_iterator.h:1748:5: note: candidate: ‘template<class _Iterator> constexpr bool std::operator<(const move_iterator<_IteratorL>&, const move_iterator<_IteratorL>&)’
   1748 |     operator<(const move_iterator<_Iterator>& __x,
        |     ^~~~~~~~
  /usr/include/c++/12/bits/stl_iterator.h:1748:5: note:   template argument deduction/substitution failed:
  /usr/include/c++/12/bits/stl_function.h:408:20: note:   ‘const Op’ is not derived from ‘const std::move_iterator<_IteratorL>’
    408 |       { return __x < __y; }
        |                ~~~~^~~~~
