FROM python:3.11-slim AS build
WORKDIR /src
COPY pyproject.toml constraints.txt README.md LICENSE ./
COPY bot bot
RUN python -m venv /opt/dolbot && /opt/dolbot/bin/pip install --no-cache-dir -c constraints.txt .

FROM python:3.11-slim
# A new named volume takes this folder's owner and mode.
RUN useradd --uid 10001 --user-group --home-dir /data --no-create-home dolbot \
    && install -d -o dolbot -g dolbot -m 700 /data
COPY --from=build /opt/dolbot /opt/dolbot
ENV PATH=/opt/dolbot/bin:$PATH DATABASE_PATH=/data/dolbot.db
USER 10001:10001
WORKDIR /data
VOLUME /data
ENTRYPOINT ["dolbot"]
CMD ["run"]
