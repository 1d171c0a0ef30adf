# scripts/write-page compiles these for the browser. This target is for the linters and editors.
ttt_add_part(web page.cpp pens.cpp screen.cpp)
set_target_properties(ttt_web PROPERTIES EXCLUDE_FROM_ALL ON)
target_link_libraries(ttt_web PRIVATE ttt_match ttt_words)
