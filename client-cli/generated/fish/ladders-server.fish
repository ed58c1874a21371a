# Generated from --help by tools/manuals/generate.py. Do not edit.

# Whether the line so far names just this command.
function _ladders_server_in
    set -l named ladders-server
    for word in (commandline -opc)[2..]
        if contains -- "$named $word" ladders-server
            set named "$named $word"
        end
    end
    test "$named" = "$argv"
end

complete -c ladders-server -f
complete -c ladders-server -n '_ladders_server_in ladders-server' -l help -d 'Print this help message and exit'
complete -c ladders-server -n '_ladders_server_in ladders-server' -l host -x -d 'The address to listen on'
complete -c ladders-server -n '_ladders_server_in ladders-server' -l port -x -d 'The port to listen on; 0 takes any free one'
complete -c ladders-server -n '_ladders_server_in ladders-server' -l lan -d 'Listen on every interface, and print a link and QR code'
complete -c ladders-server -n '_ladders_server_in ladders-server' -l public-url -x -d 'Where players reach the server, behind a proxy'
complete -c ladders-server -n '_ladders_server_in ladders-server' -l data -x -a '(__fish_complete_directories)' -d 'The journal'"'"'s folder; default ~/.local/share/ladders'
complete -c ladders-server -n '_ladders_server_in ladders-server' -l database -x -d 'A PostgreSQL journal, in place of --data'
complete -c ladders-server -n '_ladders_server_in ladders-server' -l bot-delay -x -d 'How long a bot waits to roll'
complete -c ladders-server -n '_ladders_server_in ladders-server' -l grace -x -d 'How long a dropped player is waited for before a bot rolls for them'
complete -c ladders-server -n '_ladders_server_in ladders-server' -l stir-wait -x -d 'How long a game'"'"'s start waits for the players'"'"' contributions to the dice'
complete -c ladders-server -n '_ladders_server_in ladders-server' -l heartbeat -x -d 'The pulse and ping interval; two silent ones end a connection'
complete -c ladders-server -n '_ladders_server_in ladders-server' -l room-ttl -x -d 'How long a room with nobody connected is kept'
complete -c ladders-server -n '_ladders_server_in ladders-server' -l record-ttl -x -d 'How long a finished game'"'"'s record is kept'
complete -c ladders-server -n '_ladders_server_in ladders-server' -l max-connections -x -d 'The most at once'
complete -c ladders-server -n '_ladders_server_in ladders-server' -l max-rooms -x -d 'The most that are kept'
complete -c ladders-server -n '_ladders_server_in ladders-server' -l no-rate-limits -d 'For load tests: lift the rate limits and the caps on connections and rooms'
complete -c ladders-server -n '_ladders_server_in ladders-server' -l trusted-proxy -x -d 'Believe X-Forwarded-For from these addresses or networks'
complete -c ladders-server -n '_ladders_server_in ladders-server' -l allow-origin -x -d 'Let only these sites'"'"' pages, and the server'"'"'s own, play; default any'
complete -c ladders-server -n '_ladders_server_in ladders-server' -l allow-embed -x -d 'Let these sites show the page in a frame; default none'
complete -c ladders-server -n '_ladders_server_in ladders-server' -l admin-token -x -d 'Let whoever has this use `ladders admin`'
complete -c ladders-server -n '_ladders_server_in ladders-server' -l log-level -x -a 'debug info warn error' -d 'What to log on standard error'
complete -c ladders-server -n '_ladders_server_in ladders-server' -l version -d 'Display program version information and exit'
