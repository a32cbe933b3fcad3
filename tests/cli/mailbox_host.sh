# Starts a mail provider, mail.example.org, inside a test's host: Dovecot for IMAP and for SMTP with
# a login, and OpenSMTPD behind it to deliver. (Debian 12's OpenSMTPD fails every TLS handshake.)
# Each account's password is its name and " pass". Ports 1143 and 25 have no TLS.
set -e
mkdir /run/mail; cd /run/mail
echo '127.0.0.1 mail.example.org other.example.org' >> /etc/hosts

key=(-newkey rsa:2048 -nodes -days 2)
openssl req -x509 "${key[@]}" -subj /CN=authority -keyout ca.key -out ca.pem
openssl req -x509 "${key[@]}" -subj /CN=mail.example.org -keyout mail.key -out mail.pem -CA ca.pem -CAkey ca.key \
    -addext subjectAltName=DNS:mail.example.org -addext basicConstraints=CA:FALSE
mkdir -p /etc/ssl/certs
cat ca.pem >> /etc/ssl/certs/ca-certificates.crt

useradd --create-home club
for user in club alice bob; do
    runuser -u $user -- mkdir -p /home/$user/Maildir/{cur,new,tmp}
    echo "$user@example.org:{PLAIN}$user pass:$(id -u $user):$(id -g $user)::/home/$user" >> users
done

touch barred-imap barred-submission
cat > dovecot.conf <<CONF
protocols = imap submission
listen = 127.0.0.1
base_dir = /run/dovecot
state_dir = /run/dovecot-state
log_path = /var/log/dovecot
mail_location = maildir:~/Maildir
mail_fsync = never
auth_failure_delay = 0
# An account's password serves as its token.
auth_mechanisms = plain xoauth2
namespace inbox {
  inbox = yes
  mailbox Unwanted {
    auto = create
    special_use = \\Junk
  }
}
ssl_cert = </run/mail/mail.pem
ssl_key = </run/mail/mail.key
submission_relay_host = 127.0.0.1
service submission-login {
  inet_listener submissions {
    port = 465
    ssl = yes
  }
}
# A login listed in barred-imap or barred-submission is refused there.
passdb {
  driver = passwd-file
  args = /run/mail/barred-%s
  deny = yes
}
passdb {
  driver = passwd-file
  args = /run/mail/users
}
userdb {
  driver = passwd-file
  args = /run/mail/users
}
CONF
dovecot -c dovecot.conf
cat > bare.conf <<CONF
!include dovecot.conf
base_dir = /run/dovecot-bare
protocols = imap
ssl = no
service imap-login {
  inet_listener imap {
    port = 1143
  }
  inet_listener imaps {
    port = 0
  }
}
CONF
dovecot -c bare.conf

# A sender listed in limited has reached the daily limit, after "smtpctl update table limited".
echo nobody@example.org > limited
cat > smtpd.conf <<CONF
table limited file:/run/mail/limited
filter daily phase rcpt-to match mail-from <limited> reject "550 5.4.5 Daily user sending limit exceeded"
listen on 127.0.0.1 port 25 filter daily
action here maildir
match from any for local action here
CONF
chmod 600 smtpd.conf
smtpd -f /run/mail/smtpd.conf
until smtpctl show status; do sleep 0.1; done
